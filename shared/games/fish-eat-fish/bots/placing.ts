import type { Seat } from "../../../game.ts";
import type { Random } from "../../../random.ts";
import { FISH_EACH } from "../options.ts";
import { besideAny, countOf, firstOf, type Mask } from "./masks.ts";
import { judge, type Network } from "./network.ts";
import { freeIn, type Position } from "./position.ts";

/** The circle where a fish does best, over random ways for the placing to finish. */
export function bestPlace(
  network: Network,
  position: Position,
  seat: Seat,
  steps: number,
  random: Random,
): number {
  const open = openTo(position, seat);
  const samples = Math.ceil(steps / countOf(open));
  let [best, most] = [firstOf(open), 0];
  for (let rest = open; rest; rest &= rest - 1) {
    const circle = firstOf(rest);
    const placed = {
      ...position,
      owned: position.owned.with(seat, position.owned[seat] | (1 << circle)),
    };
    let wins = 0;
    for (let sample = 0; sample < samples; sample++) {
      wins += judge(network, placedAtRandom(placed, (seat + 1) % position.owned.length, random))[
        seat
      ];
    }
    if (wins > most) [best, most] = [circle, wins];
  }
  return best;
}

/** Finishes the placing from `next`'s turn on, and fills the sea with neutral fish. */
export function placedAtRandom(position: Position, next: Seat, random: Random): Position {
  const placed = { ...position, owned: position.owned.slice() };
  let seat = next;
  while (countOf(placed.owned[seat]) < FISH_EACH) {
    let open = openTo(placed, seat);
    for (let skip = random.below(countOf(open)); skip > 0; skip--) open &= open - 1;
    placed.owned[seat] |= 1 << firstOf(open);
    seat = (seat + 1) % placed.owned.length;
  }
  placed.neutrals = freeIn(placed);
  placed.turn = seat;
  return placed;
}

function openTo(position: Position, seat: Seat): Mask {
  const free = freeIn(position);
  return free & ~besideAny(position.owned[seat]) || free;
}
