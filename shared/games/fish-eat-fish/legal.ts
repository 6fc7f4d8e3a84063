import type { Seat } from "../../game.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { type Card, unpack } from "./cards.ts";
import { QUIET_ROUNDS } from "./options.ts";
import {
  type Circle,
  circlesOf,
  huntersOf,
  placements,
  preyOf,
  slid,
  slidesFrom,
  swimmers,
} from "./sea.ts";
import type { Move, StackMove, PublicState, View } from "./types.ts";
import * as m from "./messages.ts";

export function waitingOn({ phase }: PublicState): Seat[] {
  if (phase.kind === "over") return [];
  if (phase.kind !== "contest") return [phase.turn];
  return phase.seats.filter((seat) => seat !== phase.committed).toSorted((a, b) => a - b);
}

/** How many more slides in a row would end the game. */
export function slidesLeft({ stacks, slides }: PublicState): number {
  return QUIET_ROUNDS * swimmers(stacks).length - slides;
}

/** The slides and attacks that `seat` could make on its turn. */
export function stackMoves({ stacks, options }: PublicState, seat: Seat): StackMove[] {
  const own = circlesOf(stacks, seat);
  const attacks = own.flatMap((from) =>
    preyOf(stacks, from).map((to): StackMove => ({ kind: "attack", from, to })),
  );
  if (options.mustAttack && attacks.length > 0) return attacks;

  const slides = own.flatMap((from) =>
    slidesFrom(stacks, from).map((to): StackMove => ({ kind: "slide", from, to })),
  );
  if (!options.mustAttack) return [...attacks, ...slides];

  const bold = slides.filter(({ from, to }) => huntersOf(slid(stacks, from, to), to).length > 0);
  return bold.length > 0 ? bold : slides;
}

export function legal(view: View): Move[] {
  const { seat, phase } = view;
  if (seat === null || !waitingOn(view).includes(seat)) return [];
  if (phase.kind === "moving") return stackMoves(view, seat);
  if (phase.kind === "contest")
    return [...new Set(view.hand)].map((card) => ({ kind: "card", card }));
  return placements(view.stacks, seat).map((at) => ({ kind: "place", at }));
}

/** The only move open to `seat`. Every hand is public, so any view can tell. */
export function forced(view: View, seat: Seat): Move | null {
  const moves = legal({ ...view, seat, hand: unpack(view.hands[seat]) });
  return moves.length === 1 ? moves[0] : null;
}

/** Why `seat` may not make `move`, or `null` if it may. It takes no secret, so pages use it too. */
export function objection(
  table: PublicState,
  seat: Seat,
  hand: readonly Card[],
  move: Move,
): Refusal | null {
  const { phase } = table;
  if (phase.kind === "over") return refuse("game-over", m.gameOver);

  if (phase.kind === "contest") {
    if (!phase.seats.includes(seat)) {
      return refuse("not-your-turn", m.notInContest);
    }
    if (move.kind !== "card") {
      return refuse("wrong-phase", m.contestFirst);
    }
    if (phase.committed === seat) {
      return refuse("already-committed", m.cardIsDown);
    }
    if (hand.includes(move.card)) return null;
    return refuse("card-not-held", () => m.cardNotHeld({ card: move.card }));
  }

  if (phase.turn !== seat) return refuse("not-your-turn", m.notYourTurn);
  if (phase.kind === "placing") {
    if (move.kind === "place") return objectionToPlacing(table, seat, move.at);
    return refuse("wrong-phase", m.stillPlacing);
  }
  if (move.kind === "place") {
    return refuse("wrong-phase", m.allPlaced);
  }
  if (move.kind === "card") {
    return refuse("wrong-phase", m.noContest);
  }
  return objectionToRoute(table, seat, move) ?? objectionToHiding(table, seat, move);
}

function objectionToPlacing({ stacks }: PublicState, seat: Seat, at: Circle): Refusal | null {
  if (stacks[at]) return refuse("circle-taken", () => m.circleTaken({ at }));
  if (placements(stacks, seat).includes(at)) return null;
  return refuse("beside-own-fish", m.besideOwn);
}

function objectionToRoute(
  { stacks }: PublicState,
  seat: Seat,
  { kind, from, to }: StackMove,
): Refusal | null {
  if (stacks[from]?.seat !== seat) {
    return refuse("not-your-fish", () => m.notYourStack({ from }));
  }
  if (kind === "slide") {
    if (slidesFrom(stacks, from).includes(to)) return null;
    return refuse("out-of-reach", m.badSlide);
  }
  if (!stacks[to]) return refuse("out-of-reach", () => m.noPrey({ to }));
  if (stacks[to].seat === seat) {
    return refuse("own-fish", m.ownStack);
  }
  if (preyOf(stacks, from).includes(to)) return null;
  return refuse("out-of-reach", m.outOfReach);
}

function objectionToHiding(
  table: PublicState,
  seat: Seat,
  { kind, from, to }: StackMove,
): Refusal | null {
  if (kind === "attack" || !table.options.mustAttack) return null;
  const allowed = stackMoves(table, seat);
  if (allowed[0].kind === "attack") {
    return refuse("must-attack", m.mustAttack);
  }
  if (allowed.some((move) => move.from === from && move.to === to)) return null;
  return refuse("must-approach", m.mustApproach);
}
