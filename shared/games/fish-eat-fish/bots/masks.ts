import { CIRCLES, ROWS } from "../sea.ts";

/** A set of circles, as one bit each in the order of `CIRCLES`. */
export type Mask = number;

const SIDE = ROWS.length;
export const WHOLE_SEA: Mask = (1 << CIRCLES.length) - 1;
const FIRST_ROW: Mask = 0b00001_00001_00001_00001_00001;
const LAST_ROW: Mask = FIRST_ROW << (SIDE - 1);

const up = (mask: Mask): Mask => (mask & ~LAST_ROW) << 1;
const down = (mask: Mask): Mask => (mask & ~FIRST_ROW) >> 1;
const right = (mask: Mask): Mask => (mask << SIDE) & WHOLE_SEA;
const left = (mask: Mask): Mask => mask >> SIDE;

export function besideAny(mask: Mask): Mask {
  return up(mask) | down(mask) | right(mask) | left(mask);
}

/** Where a stack on `circle` can slide to. */
export function slidesOver(free: Mask, circle: number): Mask {
  const start = 1 << circle;
  let reached = 0;
  for (let at = up(start) & free; at; at = up(at) & free) reached |= at;
  for (let at = down(start) & free; at; at = down(at) & free) reached |= at;
  for (let at = right(start) & free; at; at = right(at) & free) reached |= at;
  for (let at = left(start) & free; at; at = left(at) & free) reached |= at;
  return reached;
}

/** The circles whose stacks one on `circle` could bite, whoever owns them. */
export function reachOver(free: Mask, circle: number): Mask {
  return besideAny(slidesOver(free, circle) | (1 << circle)) & ~free;
}

/** The first circle of a mask that is not empty. `mask & (mask - 1)` is the rest. */
export function firstOf(mask: Mask): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countOf(mask: Mask): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}
