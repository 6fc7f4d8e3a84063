import type { Voice } from "../../../voice.ts";
import { cardName } from "../words.ts";
import type { Deduction } from "./deduction.ts";
import * as m from "./messages.ts";
import { SOLVER } from "./position.ts";

/** The people at every puzzle's table, as the solver hears of them. */
export function puzzleVoice(): Voice {
  return { you: SOLVER, names: [m.you(), m.gill(), m.pearl(), m.ray(), m.sandy(), m.finn()] };
}

export function question({ card }: Deduction): string {
  return m.question({ card: cardName(card) });
}
