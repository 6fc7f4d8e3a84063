import { HALF_SUIT_SIZE } from "../../cards.ts";

/** Some cards of one half-suit: bit `r` stands for the card of rank `r`, counted from the lowest. */
export type Holding = number;

export const WHOLE: Holding = (1 << HALF_SUIT_SIZE) - 1;

const ALL = Array.from({ length: WHOLE + 1 }, (_, holding) => holding);

export const SIZE: readonly number[] = ALL.map((one) => one.toString(2).replaceAll("0", "").length);

/** The parts of each holding, ascending, so that disjoint parts join as their indices do: by `|`. */
export const PARTS: readonly (readonly Holding[])[] = ALL.map((holding) =>
  ALL.filter((part) => (part & holding) === part),
);

export function lowest(holding: Holding): Holding {
  return holding & -holding;
}

export function highest(holding: Holding): Holding {
  return holding === 0 ? 0 : 1 << (31 - Math.clz32(holding));
}
