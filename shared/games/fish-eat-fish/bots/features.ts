import type { Seat } from "../../../game.ts";
import { QUIET_ROUNDS } from "../options.ts";
import { besideAny, countOf, firstOf, type Mask, reachOver, WHOLE_SEA } from "./masks.ts";
import { freeIn, type Position, scoreOf, swimmerCount } from "./position.ts";

export const FEATURE_COUNT = 64;
/** Counts of fish are divided by this, to keep features near 1. */
const SHOAL = 4;

/** The feature that falls by 1 when `card` leaves `hand`. */
export function featureOfCard(hand: readonly number[], card: number): number {
  return 2 * card + (hand[card] > 1 ? 1 : 0);
}

/** What the network is told about each seat. Any change here calls for tuning it again. */
export function featuresOf(position: Position): Float64Array[] {
  const scores = position.owned.map((_, seat) => scoreOf(position, seat));
  const larders = lardersOf(position);
  return position.owned.map((_, seat) => {
    const sheet = SHEETS[seat].clear();
    noteHand(sheet, position, seat);
    noteStanding(sheet, position, seat, scores);
    noteStacks(sheet, position, seat);
    noteReach(sheet, position, seat);
    sheet.note(countOf(larders[seat]) / SHOAL);
    noteTable(sheet, position);
    return sheet.values;
  });
}

class Sheet {
  readonly values = new Float64Array(FEATURE_COUNT);
  private next = 0;

  clear(): this {
    this.next = 0;
    return this;
  }

  note(value: number): void {
    this.values[this.next++] = value;
  }

  flag(holds: boolean): void {
    this.note(holds ? 1 : 0);
  }
}

/** Allocating would cost more than the features do, so each call overwrites the last one's. */
const SHEETS = Array.from({ length: 5 }, () => new Sheet());

function noteHand(sheet: Sheet, { hands, handSizes }: Position, seat: Seat): void {
  for (const copies of hands[seat]) {
    sheet.flag(copies > 0);
    sheet.note(Math.max(0, copies - 1));
  }
  for (let cards = 1; cards <= 4; cards++) sheet.flag(handSizes[seat] === cards);
}

function noteStanding(
  sheet: Sheet,
  position: Position,
  seat: Seat,
  scores: readonly number[],
): void {
  const { owned, banked, slides, turn } = position;
  let best = 0;
  let safest = 0;
  for (let other = 0; other < scores.length; other++) {
    if (other === seat) continue;
    best = Math.max(best, scores[other]);
    safest = Math.max(safest, banked[other]);
  }
  const lead = scores[seat] - best;
  const lull = slides / (QUIET_ROUNDS * swimmerCount(position));
  sheet.note(scores[seat] / SHOAL / 2);
  sheet.note(banked[seat] / SHOAL);
  sheet.note(Math.max(0, lead) / SHOAL);
  sheet.flag(lead > 0);
  sheet.note(lead > 0 ? lull : 0);
  sheet.flag(lead > 0 && lull > 0.65);
  sheet.flag(!owned[seat]);
  sheet.flag(!owned[seat] && scores[seat] <= safest);
  sheet.flag(turn === seat);
  sheet.flag(turn === (seat + 1) % owned.length && owned.length > 2);
}

function noteStacks(sheet: Sheet, { owned, sizes }: Position, seat: Seat): void {
  let [first, second, third, stacks, singles] = [0, 0, 0, 0, 0];
  for (let rest = owned[seat]; rest; rest &= rest - 1) {
    const size = sizes[firstOf(rest)];
    third = Math.max(third, Math.min(second, size));
    second = Math.max(second, Math.min(first, size));
    first = Math.max(first, size);
    stacks++;
    if (size === 1) singles++;
  }
  sheet.note(first / SHOAL / 2);
  sheet.note(Math.min(first, 6) / SHOAL);
  sheet.note(second / SHOAL);
  sheet.note(third / SHOAL);
  sheet.note(singles / 2);
  sheet.note(stacks / 3);
  sheet.flag(stacks === 1);
  sheet.flag(stacks === 2);
}

/** Reach is worth more to the seat whose turn it is, so that seat has features of its own for it. */
function noteReach(sheet: Sheet, position: Position, seat: Seat): void {
  const { owned, neutrals, sizes, turn } = position;
  const free = freeIn(position);
  const rivals = WHOLE_SEA & ~(free | neutrals | owned[seat]);
  let [reach, biggest, edge, upset, safeMeal, fairPrey, hunters] = [0, 0, 0, 0, 0, 0, 0];
  for (let rest = owned[seat]; rest; rest &= rest - 1) {
    const hunter = firstOf(rest);
    const within = reachOver(free, hunter);
    reach |= within;
    if (within & rivals) hunters++;
    for (let prey = within & rivals; prey; prey &= prey - 1) {
      const size = sizes[firstOf(prey)];
      const margin = sizes[hunter] - size;
      biggest = Math.max(biggest, size);
      edge = Math.max(edge, Math.min(margin, 6));
      upset = Math.max(upset, -margin);
      if (margin >= 0) fairPrey = Math.max(fairPrey, size);
      if (margin >= 3) safeMeal = Math.max(safeMeal, size);
    }
  }
  for (let waiting = 0; waiting < 2; waiting++) {
    const scale = (turn === seat ? 1 - waiting : waiting) / SHOAL;
    sheet.note(scale * biggest);
    sheet.note(scale * edge);
    sheet.note(scale * upset);
    sheet.note(scale * fairPrey);
    sheet.note(scale * safeMeal);
    sheet.note(scale * hunters);
    sheet.note(scale * countOf(reach & neutrals));
    sheet.note(scale * (reach & neutrals ? 2 : 0));
  }
  sheet.flag(hunters > 0);
}

function noteTable(sheet: Sheet, position: Position): void {
  const { options, neutrals } = position;
  sheet.note(countOf(neutrals) / SHOAL / 2);
  sheet.flag(countOf(neutrals) % 2 === 1);
  sheet.note((swimmerCount(position) - 2) / 2);
  sheet.note((position.owned.length - 2) / 2);
  sheet.flag(options.stackLimit !== null);
  sheet.flag(options.mustAttack);
  sheet.flag(position.slides > 0);
  sheet.note(1);
}

/** The neutral fish that each seat is nearer to than any other. */
function lardersOf({ owned, neutrals }: Position): Mask[] {
  const regions = owned.slice();
  let open = WHOLE_SEA & ~owned.reduce((taken, mask) => taken | mask, 0);
  for (let spread = -1; spread && open & neutrals; open &= ~spread) {
    let disputed = 0;
    spread = 0;
    for (let seat = 0; seat < regions.length; seat++) {
      const fringe = besideAny(regions[seat]) & open;
      disputed |= spread & fringe;
      spread |= fringe;
      regions[seat] |= fringe;
    }
    for (let seat = 0; seat < regions.length; seat++) regions[seat] &= ~disputed;
  }
  return regions.map((region) => region & neutrals);
}
