import type { Plans, Sight } from "../../../game.ts";
import { certainClaim } from "../bots/claims.ts";
import { certainties } from "../certainty.ts";
import type { Claim, Literature } from "../types.ts";

function move(sight: Sight<Literature>): Claim | null {
  const { seat, view } = sight;
  if (view.turn === null || (view.options.claims === "own-turn" && view.turn !== seat)) return null;
  return certainClaim(certainties(view, sight.log), view, seat);
}

/** "Claim whenever it is certain". */
export const standing: Plans<Literature>["standing"] = {
  isIn: (plan) => plan.claimCertain === true,
  move,
};
