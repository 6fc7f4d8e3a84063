import type { Move } from "../../../../shared/games/fish-eat-fish/types.ts";
import { CONFIRM, type Tap } from "../../taps.ts";

export function taps(move: Move): Tap[] {
  if (move.kind === "card") return [{ key: `card:${move.card}` }, CONFIRM];
  if (move.kind === "place") return [{ key: move.at }, CONFIRM];
  return [{ key: move.from }, { key: move.to }, CONFIRM];
}
