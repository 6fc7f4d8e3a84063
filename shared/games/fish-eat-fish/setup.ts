import type { Seat } from "../../game.ts";
import { pick, type Random } from "../../random.ts";
import { ok, refuse, type Result } from "../../refusal.ts";
import { about } from "./about.ts";
import { CARDS, fullHand, sorted } from "./cards.ts";
import { FISH_EACH } from "./options.ts";
import { CIRCLES, isCircle, placements, type Stacks, swimmers, withNeutrals } from "./sea.ts";
import type { Options, Phase, Start, State } from "./types.ts";
import * as m from "./setup.messages.ts";

export function deal(seats: number, options: Options, random: Random): Start {
  const first = random.below(seats);
  if (options.setup === "place") return { first };

  let stacks: Stacks = {};
  for (let placed = 0; placed < seats * FISH_EACH; placed++) {
    const seat = (first + placed) % seats;
    stacks = { ...stacks, [pick(placements(stacks, seat), random)]: { seat, size: 1 } };
  }
  return { first, stacks: withNeutrals(stacks) };
}

export function begin(seats: number, options: Options, start: Start): Result<State> {
  const fault = (): string => faultOf(seats, options, start) ?? "";
  if (fault()) return refuse("bad-record", fault);
  return ok({
    options,
    phase: openingPhase(start),
    stacks: start.stacks ?? {},
    banked: Array.from({ length: seats }, () => 0),
    slides: 0,
    hands:
      start.hands?.map(sorted) ?? Array.from({ length: seats }, () => fullHand(options.sharks)),
    faceDown: null,
  });
}

function openingPhase({ first, stacks }: Start): Phase {
  if (!stacks) return { kind: "placing", turn: first };
  return swimmers(stacks).length > 1 ? { kind: "moving", turn: first } : { kind: "over" };
}

function within(value: number, lowest: number, highest: number): boolean {
  return Number.isInteger(value) && value >= lowest && value <= highest;
}

function faultOf(seats: number, options: Options, { first, stacks, hands }: Start): string | null {
  if (!about.seatCounts.includes(seats)) return m.badSeats();
  if (!within(first, 0, seats - 1)) return m.badFirst({ last: seats - 1 });

  for (const [circle, { seat, size }] of Object.entries(stacks ?? {})) {
    if (!isCircle(circle)) return m.badCircle();
    if (seat !== null && !within(seat, 0, seats - 1)) {
      return m.badOwner({ circle });
    }
    const most = seat === null ? 1 : (options.stackLimit ?? CIRCLES.length);
    if (!within(size, 1, most)) return m.badSize({ circle, most });
  }
  const inPlay = (seat: Seat): boolean => !stacks || swimmers(stacks).includes(seat);
  if (!inPlay(first)) return m.firstHasNoStack();

  if (!hands) return null;
  if (hands.length !== seats) return m.badHands({ seats });
  const handSize = fullHand(options.sharks).length;
  if (hands.some((hand) => hand.length > handSize)) return m.handTooLarge({ handSize });
  if (hands.flat().some((card) => !CARDS.includes(card)))
    return m.badCard({ cards: CARDS.join(", ") });
  if (hands.some((hand, seat) => hand.length === 0 && inPlay(seat))) {
    return m.noCards();
  }
  return null;
}
