import type { Seat } from "../../../game.ts";
import { CARDS, type Outcome, unpack } from "../cards.ts";
import { QUIET_ROUNDS } from "../options.ts";
import { CIRCLES } from "../sea.ts";
import type { Options, View } from "../types.ts";
import { firstOf, type Mask, reachOver, slidesOver, WHOLE_SEA } from "./masks.ts";

/**
 * The table between turns, in a form quick enough to search. Circles and cards are indexes into
 * `CIRCLES` and `CARDS`. A test holds these rules to the game's own.
 */
export interface Position {
  readonly options: Options;
  owned: Mask[];
  neutrals: Mask;
  /** Only meaningful on a circle that is taken. */
  sizes: number[];
  banked: number[];
  /** How many of each card each seat holds. */
  hands: (readonly number[])[];
  handSizes: number[];
  slides: number;
  /** `null` once the game is over. During a contest it is the attacker. */
  turn: Seat | null;
}

export interface Path {
  readonly from: number;
  readonly to: number;
}

export function positionOf({ options, stacks, banked, slides, hands, phase }: View): Position {
  const maskOf = (seat: Seat | null): Mask =>
    CIRCLES.reduce(
      (mask, circle, at) => (stacks[circle]?.seat === seat ? mask | (1 << at) : mask),
      0,
    );
  const held = hands.map(unpack);
  return {
    options,
    owned: hands.map((_, seat) => maskOf(seat)),
    neutrals: maskOf(null),
    sizes: CIRCLES.map((circle) => stacks[circle]?.size ?? 1),
    banked: [...banked],
    hands: held.map((hand) => CARDS.map((card) => hand.filter((own) => own === card).length)),
    handSizes: held.map((hand) => hand.length),
    slides,
    turn: phase.kind === "over" ? null : phase.kind === "contest" ? phase.seats[0] : phase.turn,
  };
}

export function freeIn({ owned, neutrals }: Position): Mask {
  return WHOLE_SEA & ~owned.reduce((taken, mask) => taken | mask, neutrals);
}

/** The seat with a stack on `circle`, or -1. */
export function ownerOf({ owned }: Position, circle: number): Seat {
  return owned.findIndex((mask) => mask & (1 << circle));
}

export function scoreOf({ owned, sizes, banked }: Position, seat: Seat): number {
  let score = banked[seat];
  for (let rest = owned[seat]; rest; rest &= rest - 1) score += sizes[firstOf(rest)];
  return score;
}

export function pathsOf(position: Position, seat: Seat): Path[] {
  const free = freeIn(position);
  const own = position.owned[seat];
  const attacks: Path[] = [];
  const slides: Path[] = [];
  for (let rest = own; rest; rest &= rest - 1) {
    const from = firstOf(rest);
    for (let to = reachOver(free, from) & ~own; to; to &= to - 1)
      attacks.push({ from, to: firstOf(to) });
    for (let to = slidesOver(free, from); to; to &= to - 1) slides.push({ from, to: firstOf(to) });
  }
  if (!position.options.mustAttack) return attacks.concat(slides);
  if (attacks.length > 0) return attacks;

  const rivals = WHOLE_SEA & ~(free | own | position.neutrals);
  const bold = slides.filter(({ from, to }) =>
    isHunted(free ^ (1 << from) ^ (1 << to), to, rivals),
  );
  return bold.length > 0 ? bold : slides;
}

function isHunted(free: Mask, circle: number, hunters: Mask): boolean {
  for (let rest = hunters; rest; rest &= rest - 1) {
    if (reachOver(free, firstOf(rest)) & (1 << circle)) return true;
  }
  return false;
}

/** After a slide, or a meal of a neutral fish. */
export function afterMove(position: Position, path: Path): Position {
  const seat = ownerOf(position, path.from);
  const next = copy(position);
  const meal = position.neutrals & (1 << path.to);
  next.neutrals ^= meal;
  next.owned[seat] ^= 1 << path.from;
  next.slides = meal ? 0 : position.slides + 1;
  stand(next, seat, path.to, position.sizes[path.from] + (meal ? 1 : 0));
  return passTurn(next, seat);
}

/** After a contest, but with `hands` as they were: many pairs of cards share each outcome. */
export function afterOutcome(position: Position, { from, to }: Path, outcome: Outcome): Position {
  const seats = [ownerOf(position, from), ownerOf(position, to)];
  const next = copy(position);
  next.slides = 0;
  if (outcome !== "cancelled") {
    next.owned[seats[0]] ^= 1 << from;
    next.owned[seats[1]] ^= 1 << to;
    const fish = position.sizes[from] + position.sizes[to];
    if (outcome !== "tie") stand(next, seats[outcome === "attacker" ? 0 : 1], to, fish);
  }
  for (const seat of seats) {
    if (--next.handSizes[seat] > 0) continue;
    next.banked[seat] = scoreOf(next, seat);
    next.owned[seat] = 0;
  }
  return passTurn(next, seats[0]);
}

export function afterDiscard(position: Position, seat: Seat, card: number): Position {
  const hand = position.hands[seat];
  return { ...position, hands: position.hands.with(seat, hand.with(card, hand[card] - 1)) };
}

function copy(position: Position): Position {
  const { owned, sizes, banked, handSizes } = position;
  return {
    ...position,
    owned: owned.slice(),
    sizes: sizes.slice(),
    banked: banked.slice(),
    handSizes: handSizes.slice(),
  };
}

function stand(position: Position, seat: Seat, circle: number, fish: number): void {
  const size = Math.min(fish, position.options.stackLimit ?? fish);
  position.owned[seat] |= 1 << circle;
  position.sizes[circle] = size;
  position.banked[seat] += fish - size;
}

export function swimmerCount({ owned }: Position): number {
  return owned.reduce((count, mask) => count + (mask ? 1 : 0), 0);
}

function passTurn(position: Position, mover: Seat): Position {
  const { owned, slides } = position;
  const swimmers = swimmerCount(position);
  position.turn = null;
  if (swimmers < 2 || slides >= QUIET_ROUNDS * swimmers) return position;
  let next = (mover + 1) % owned.length;
  while (!owned[next]) next = (next + 1) % owned.length;
  position.turn = next;
  return position;
}
