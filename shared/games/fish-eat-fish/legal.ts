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
  if (phase.kind === "over") return refuse("game-over", "This game is over.");

  if (phase.kind === "contest") {
    if (!phase.seats.includes(seat)) {
      return refuse("not-your-turn", "You are not in this contest. Wait until it is settled.");
    }
    if (move.kind !== "card") {
      return refuse("wrong-phase", "No fish moves until both cards of this contest are in.");
    }
    if (phase.committed === seat) {
      return refuse("already-committed", "Your card is down, and it is final. Wait for the other.");
    }
    if (hand.includes(move.card)) return null;
    return refuse("card-not-held", `You have no ${move.card} left. Choose a card from your hand.`);
  }

  if (phase.turn !== seat) return refuse("not-your-turn", "It is not your turn yet.");
  if (phase.kind === "placing") {
    if (move.kind === "place") return objectionToPlacing(table, seat, move.at);
    return refuse("wrong-phase", "Fish are still being placed. Place one on a free circle.");
  }
  if (move.kind === "place") {
    return refuse("wrong-phase", "All the fish are placed. Slide a stack, or attack with it.");
  }
  if (move.kind === "card") {
    return refuse("wrong-phase", "Cards are for contests. Slide a stack, or attack with it.");
  }
  return objectionToRoute(table, seat, move) ?? objectionToHiding(table, seat, move);
}

function objectionToPlacing({ stacks }: PublicState, seat: Seat, at: Circle): Refusal | null {
  if (stacks[at]) return refuse("circle-taken", `There is a fish on ${at}. Pick a free circle.`);
  if (placements(stacks, seat).includes(at)) return null;
  return refuse("beside-own-fish", "That is beside your own fish. Pick a circle farther away.");
}

function objectionToRoute(
  { stacks }: PublicState,
  seat: Seat,
  { kind, from, to }: StackMove,
): Refusal | null {
  if (stacks[from]?.seat !== seat) {
    return refuse("not-your-fish", `You have no stack on ${from}. Pick one of your own.`);
  }
  if (kind === "slide") {
    if (slidesFrom(stacks, from).includes(to)) return null;
    return refuse("out-of-reach", "A stack slides along one line, over free circles only.");
  }
  if (!stacks[to]) return refuse("out-of-reach", `There is no fish on ${to} to attack.`);
  if (stacks[to].seat === seat) {
    return refuse("own-fish", "That stack is yours. Attack a neutral fish or a rival.");
  }
  if (preyOf(stacks, from).includes(to)) return null;
  return refuse(
    "out-of-reach",
    "Out of reach: you must be beside it, or one slide from beside it.",
  );
}

function objectionToHiding(
  table: PublicState,
  seat: Seat,
  { kind, from, to }: StackMove,
): Refusal | null {
  if (kind === "attack" || !table.options.mustAttack) return null;
  const allowed = stackMoves(table, seat);
  if (allowed[0].kind === "attack") {
    return refuse("must-attack", "In this game you must attack when you can, and you can.");
  }
  if (allowed.some((move) => move.from === from && move.to === to)) return null;
  return refuse(
    "must-approach",
    "No hiding in this game: slide to where a rival could attack you.",
  );
}
