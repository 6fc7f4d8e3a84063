import type { Plans, Sight } from "../../../game.ts";
import { cardsOf } from "../cards.ts";
import { oddsFrom } from "../odds/index.ts";
import { teamOf } from "../teams.ts";
import type { Claim, Literature } from "../types.ts";

function certainClaim({ seat, view, log }: Sight<Literature>): Claim | null {
  if (view.turn === null || (view.options.claims === "own-turn" && view.turn !== seat)) return null;
  const odds = oddsFrom(view, log);
  for (const half of view.open) {
    const holders = cardsOf(view.options.deck, half).map((card) => odds.of(card).indexOf(1));
    if (holders.every((holder) => holder >= 0 && teamOf(holder) === teamOf(seat)))
      return { kind: "claim", half, holders };
  }
  return null;
}

/** "Claim whenever it is certain", by the notebook's exact odds. */
export const standing: Plans<Literature>["standing"] = {
  isIn: (plan) => plan.claimCertain === true,
  // Each seat beyond six multiplies the work of counting deals.
  atOnce: (seats) => (seats > 6 ? 1 : seats),
  move: certainClaim,
};
