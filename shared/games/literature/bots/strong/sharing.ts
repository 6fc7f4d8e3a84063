/** A weight for each part of some hidden cards, in the order of `PARTS`. */
export type ByPart = readonly number[];

/**
 * The seats share some cards, each taking a part with the given weight. For each seat and part,
 * this is the weight of all the ways in which the other seats can share the rest.
 */
export function waysOfOthers(seats: readonly ByPart[]): number[][] {
  const last = seats.length - 1;
  const after: ByPart[] = [];
  after[last] = seats[0].map((_, part) => Number(part === 0));
  for (let seat = last; seat > 0; seat--) after[seat - 1] = together(after[seat], seats[seat]);
  let before = after[last];
  return seats.map((own, seat) => {
    const others = together(before, after[seat]);
    if (seat < last) before = together(before, own);
    // The indices of a part and of the rest add up to the last index.
    return others.toReversed();
  });
}

function together(first: ByPart, second: ByPart): number[] {
  const joint = first.map(() => 0);
  for (let part = 0; part < first.length; part++) {
    const weight = first[part];
    if (weight === 0) continue;
    const rest = first.length - 1 - part;
    for (let other = rest; other > 0; other = (other - 1) & rest) {
      joint[part | other] += weight * second[other];
    }
    joint[part] += weight * second[0];
  }
  return joint;
}

/** From weights for how many cards each half-suit gives a hand, those for its total up to `most`. */
export function totals(lengths: readonly (readonly number[])[], most: number): number[] {
  const total = Array.from({ length: most + 1 }, (_, size) => Number(size === 0));
  for (const weights of lengths) {
    for (let size = most; size >= 0; size--) {
      let weight = 0;
      for (let length = 0; length < weights.length && length <= size; length++) {
        weight += weights[length] * total[size - length];
      }
      total[size] = weight;
    }
  }
  return total;
}
