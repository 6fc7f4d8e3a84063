import type { Seat } from "../../game.ts";

export const COLUMNS = ["a", "b", "c", "d", "e"] as const;
export const ROWS = [1, 2, 3, 4, 5] as const;
export type Circle = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;
export const CIRCLES: readonly Circle[] = COLUMNS.flatMap((column) =>
  ROWS.map((row): Circle => `${column}${row}`),
);

export interface Stack {
  /** `null` for a neutral fish. */
  readonly seat: Seat | null;
  readonly size: number;
}
/** A free circle has no key. */
export type Stacks = Readonly<Partial<Record<Circle, Stack>>>;

export function isCircle(text: string): text is Circle {
  return /^[a-e][1-5]$/.test(text);
}

/** Column and row, each counted from 0. */
export function coordinates(circle: Circle): [column: number, row: number] {
  return [circle.charCodeAt(0) - "a".charCodeAt(0), Number(circle[1]) - 1];
}

export function circleAt(column: number, row: number): Circle | null {
  const onBoard = column >= 0 && column < COLUMNS.length && row >= 0 && row < ROWS.length;
  return onBoard ? CIRCLES[column * ROWS.length + row] : null;
}

function ray(circle: Circle, across: number, up: number): Circle[] {
  const [column, row] = coordinates(circle);
  const next = circleAt(column + across, row + up);
  return next ? [next, ...ray(next, across, up)] : [];
}

const RAYS: Record<string, Circle[][]> = Object.fromEntries(
  CIRCLES.map((circle) => [
    circle,
    [ray(circle, 0, 1), ray(circle, 1, 0), ray(circle, 0, -1), ray(circle, -1, 0)],
  ]),
);
const BESIDE: Record<string, Circle[]> = Object.fromEntries(
  CIRCLES.map((circle) => [circle, RAYS[circle].flatMap((line) => line.slice(0, 1))]),
);

export function beside(circle: Circle): readonly Circle[] {
  return BESIDE[circle];
}

export function circlesOf(stacks: Stacks, seat: Seat | null): Circle[] {
  return CIRCLES.filter((circle) => stacks[circle]?.seat === seat);
}

export function sizeAt(stacks: Stacks, circle: Circle): number {
  return stacks[circle]?.size ?? 0;
}

export function fishOf(stacks: Stacks, seat: Seat): number {
  return circlesOf(stacks, seat).reduce((sum, circle) => sum + sizeAt(stacks, circle), 0);
}

/** The seats that still have a stack, ascending. */
export function swimmers(stacks: Stacks): Seat[] {
  const seats = new Set(Object.values(stacks).flatMap((stack) => stack.seat ?? []));
  return [...seats].toSorted((a, b) => a - b);
}

export function without(stacks: Stacks, ...circles: Circle[]): Stacks {
  const rest = { ...stacks };
  for (const circle of circles) delete rest[circle];
  return rest;
}

export function slid(stacks: Stacks, from: Circle, to: Circle): Stacks {
  return { ...without(stacks, from), [to]: stacks[from] };
}

/** The free circles that a stack on `from` can slide to, nearest first along each line. */
export function slidesFrom(stacks: Stacks, from: Circle): Circle[] {
  const free: Circle[] = [];
  for (const line of RAYS[from]) {
    for (const circle of line) {
      if (stacks[circle]) break;
      free.push(circle);
    }
  }
  return free;
}

/** The neutral and rival stacks within reach of the stack on `from`. */
export function preyOf(stacks: Stacks, from: Circle): Circle[] {
  const own = stacks[from]?.seat;
  const prey = new Set<Circle>();
  for (const stop of [from, ...slidesFrom(stacks, from)]) {
    for (const circle of BESIDE[stop]) {
      const stack = stacks[circle];
      if (stack && stack.seat !== own) prey.add(circle);
    }
  }
  return [...prey];
}

/** The circle from which an attack bites: `from` itself if the prey is beside it. */
export function approach(stacks: Stacks, from: Circle, to: Circle): Circle {
  return [from, ...slidesFrom(stacks, from)].find((stop) => BESIDE[stop].includes(to)) ?? from;
}

/** The rival stacks that could attack the stack on `circle`. */
export function huntersOf(stacks: Stacks, circle: Circle): Circle[] {
  const own = stacks[circle]?.seat;
  return CIRCLES.filter((other) => {
    const seat = stacks[other]?.seat ?? null;
    return seat !== null && seat !== own && preyOf(stacks, other).includes(circle);
  });
}

/** Where `seat` may place a fish: away from its own colour, unless nothing else is free. */
export function placements(stacks: Stacks, seat: Seat): Circle[] {
  const free = CIRCLES.filter((circle) => !stacks[circle]);
  const apart = free.filter((circle) => BESIDE[circle].every((by) => stacks[by]?.seat !== seat));
  return apart.length > 0 ? apart : free;
}

export function withNeutrals(stacks: Stacks): Stacks {
  return Object.fromEntries(
    CIRCLES.map((circle) => [circle, stacks[circle] ?? { seat: null, size: 1 }]),
  );
}
