import type { Seat } from "../../game.ts";
import { cardsOf } from "./cards.ts";
import { passTargets } from "./legal.ts";
import { teamOf } from "./teams.ts";
import type { Move, View } from "./types.ts";

/** Goes by the sizes of the hands alone, so a move made for someone gives nothing away. */
export function forced({ turn, counts, open, options }: View, seat: Seat): Move | null {
  if (turn !== seat) return null;
  if (counts.every((count, other) => other === seat || count === 0)) {
    return {
      kind: "claim",
      half: open[0],
      holders: cardsOf(options.deck, open[0]).map(() => seat),
    };
  }
  if (counts[seat] > 0) return null;
  const [to, ...others] = passTargets(counts, seat);
  const lastChanceToClaim = options.claims === "own-turn" && teamOf(to) === teamOf(seat);
  return others.length > 0 || lastChanceToClaim ? null : { kind: "pass", to };
}
