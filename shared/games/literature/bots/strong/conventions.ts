import { highest, lowest, PARTS, type Holding } from "./holdings.ts";

/** The card that an ask for `card` points at: the next fresh one up, and from the top the lowest. */
export function pointedAt(fresh: Holding, card: Holding): Holding {
  return lowest(fresh & -(card << 1)) || lowest(fresh & ~card);
}

function pointers(fresh: Holding, held: Holding): Holding {
  if (held === 0) return highest(fresh);
  let cards = 0;
  for (let rest = fresh & ~held; rest !== 0; rest &= rest - 1) {
    if (pointedAt(fresh, lowest(rest)) & held) cards |= lowest(rest);
  }
  return cards;
}

const POINTERS = PARTS.map(
  (parts, fresh) => new Map(parts.map((held) => [held, pointers(fresh, held)])),
);

/** The fresh cards that a hand can ask for without misleading anyone. */
export function honestAsks(fresh: Holding, hand: Holding): Holding {
  return POINTERS[fresh].get(fresh & hand) ?? 0;
}
