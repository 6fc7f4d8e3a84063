import { refuse, type Refusal } from "../../../refusal.ts";
import { type Card, discard } from "../cards.ts";
import { parse } from "../notation.ts";
import { sizeAt, slid } from "../sea.ts";
import type { Plan, PlannedMove, StackMove, View } from "../types.ts";
import * as m from "./messages.ts";

export const MOST_PLANNED_MOVES = 8;
export const MOST_DEFENCES = 6;

/** The slide or attack that a planned move names, if it names one. */
export function routeOf({ move }: PlannedMove): StackMove | null {
  const parsed = parse(move);
  return parsed.ok && "from" in parsed.value ? parsed.value : null;
}

/** A plan without its empty parts, or `null` if that leaves nothing. */
export function trimmed({ places, place, moves, attack, defend }: Plan): Plan | null {
  const plan: Plan = {
    ...(places?.length ? { places } : {}),
    ...(place && { place }),
    ...(moves?.length ? { moves } : {}),
    ...(attack && { attack }),
    ...(defend?.length ? { defend } : {}),
  };
  return Object.keys(plan).length > 0 ? plan : null;
}

/** The cards in hand that are neither face down nor among `promised`. */
export function spareCards(view: View, promised: readonly (Card | undefined)[]): readonly Card[] {
  return [view.chosen, ...promised].reduce(
    (hand, card) => (card && hand.includes(card) ? discard(hand, card) : hand),
    view.hand,
  );
}

/** The index just past the move at `index` and the fallbacks that follow it. */
export function endOfTurn(moves: readonly PlannedMove[], index: number): number {
  const next = moves.findIndex(({ fallback }, at) => at > index && !fallback);
  return next < 0 ? moves.length : next;
}

/** Each turn's first choice, followed by its fallbacks. */
function turnsOf(moves: readonly PlannedMove[]): PlannedMove[][] {
  return moves.flatMap(({ fallback }, index) =>
    index > 0 && fallback ? [] : [moves.slice(index, endOfTurn(moves, index))],
  );
}

/** Whether the hand has this card for every contest that the plan gives it to. */
export function hasEnough(view: View, plan: Plan, card: Card): boolean {
  const { attack, moves = [], defend = [] } = plan;
  // Only one of a turn's moves is played, and a neutral fish is eaten without a card.
  const turns = turnsOf(moves).filter((turn) =>
    turn.some((planned) => planned.card === card && aimed(planned, view).target?.seat !== null),
  );
  const copiesIn = (cards: readonly (Card | undefined)[]): number =>
    cards.filter((one) => one === card).length;
  const wanted = turns.length + copiesIn(view.chosen ? defend : [attack, ...defend]);
  return wanted <= copiesIn(spareCards(view, []));
}

/** Notes what an attack is aimed at, the first time that the plan is looked at. */
export function aimed(planned: PlannedMove, { stacks }: View): PlannedMove {
  const route = routeOf(planned);
  const target = planned.target ?? (route?.kind === "attack" && stacks[route.to]);
  return target ? { ...planned, target } : planned;
}

/** The viewer's turn after `moves`, were they to win every contest and nobody else to move. */
export function imagine(view: View, moves: readonly PlannedMove[]): View {
  const { seat, options } = view;
  if (seat === null) return view;
  let { stacks } = view;
  for (const { from, to } of turnsOf(moves).flatMap(([first]) => routeOf(first) ?? [])) {
    if (stacks[from]?.seat !== seat || stacks[to]?.seat === seat) continue;
    const size = Math.min(
      sizeAt(stacks, from) + sizeAt(stacks, to),
      options.stackLimit ?? Infinity,
    );
    stacks = { ...slid(stacks, from, to), [to]: { seat, size } };
  }
  return { ...view, stacks, phase: { kind: "moving", turn: seat } };
}

/** Refuses only what could never be played: a way that is blocked today may open in time. */
export function objectionToPlan(plan: Plan, view: View): Refusal | void {
  const { moves = [], defend = [] } = plan;
  if (moves.length > 0 && view.phase.kind === "placing") {
    return refuse("wrong-phase", m.stillPlacing);
  }
  const attacking = view.phase.kind === "contest" && view.phase.seats[0] === view.seat;
  if (plan.attack && !attacking) {
    return refuse("wrong-phase", m.noAttack);
  }
  for (const planned of moves) {
    const route = routeOf(planned);
    if (!route) return refuse("bad-notation", m.badNotation);
    if (route.kind === "slide" && planned.card) {
      return refuse("wrong-phase", () => m.slideWithCard({ move: planned.move }));
    }
    if (route.kind === "attack" && !planned.target && !view.stacks[route.to]) {
      return refuse("out-of-reach", () => m.noPrey(route));
    }
  }
  const cards = [plan.attack, ...moves.map(({ card }) => card), ...defend];
  const missing = cards.find((card) => card && !view.hand.includes(card));
  if (missing) {
    return refuse("card-not-held", () => m.cardNotHeld({ card: missing }));
  }
  const scarce = cards.find((card) => card && !hasEnough(view, plan, card));
  if (scarce) {
    return refuse("card-not-held", () => m.cardOverused({ card: scarce }));
  }
}
