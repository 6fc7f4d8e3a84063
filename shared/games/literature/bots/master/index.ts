import type { Sight } from "../../../../game.ts";
import type { Random } from "../../../../random.ts";
import { certainties } from "../../certainty.ts";
import type { Literature, Move } from "../../types.ts";
import { certainClaim } from "../claims.ts";
import { strongMove } from "../strong/index.ts";

export function masterMove(sight: Sight<Literature>, random: Random): Move | null {
  const { seat, view, log } = sight;
  const proven = view.turn === seat && certainClaim(certainties(view, log), view, seat);
  return proven || strongMove(sight, random);
}
