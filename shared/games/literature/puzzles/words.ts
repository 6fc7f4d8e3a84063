import type { Voice } from "../../../voice.ts";
import { cardName } from "../words.ts";
import type { Deduction } from "./deduction.ts";
import { castNames } from "../cast.ts";
import * as m from "./messages.ts";
import { SOLVER } from "./position.ts";

/** The people at every puzzle's table, as the solver hears of them. */
export function puzzleVoice(): Voice {
  return { you: SOLVER, names: castNames() };
}

export function question({ card }: Deduction): string {
  return m.question({ card: cardName(card) });
}
