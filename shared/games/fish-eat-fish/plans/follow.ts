import type { PlanForecast, PlanStep, Seat, Sight } from "../../../game.ts";
import type { Random } from "../../../random.ts";
import { listed, type Voice } from "../../../voice.ts";
import { mediumBot } from "../bots/medium.ts";
import * as m from "./dropped.messages.ts";
import { objection, slidesLeft, waitingOn } from "../legal.ts";
import { FISH_EACH } from "../options.ts";
import { aimed, endOfTurn, imagine, routeOf, spareCards, trimmed } from "./plan.ts";
import { circlesOf, placements } from "../sea.ts";
import type { Dropped, FishEatFish, Flaw, Move, Plan, PlannedMove, View } from "../types.ts";

type Step = PlanStep<FishEatFish>;

export function follow(saved: Plan, sight: Sight<FishEatFish>, random: Random): Step {
  const { seat, view } = sight;
  const { phase } = view;
  const awaited = waitingOn(view).includes(seat);
  if (phase.kind === "placing") return awaited ? place(saved, sight, random) : step(null, saved);
  if (phase.kind === "over" || circlesOf(view.stacks, seat).length === 0) return step(null, {});

  // Placing is over, and a card for an attack is good for this moment only.
  const plan = { moves: saved.moves?.map((planned) => aimed(planned, view)), defend: saved.defend };
  if (!awaited) return step(null, plan);
  if (phase.kind !== "contest") return takeTurn(plan, view, seat);
  if (phase.seats[1] === seat) return defend(plan, view);
  const card = saved.attack;
  return step(card && view.hand.includes(card) ? { kind: "card", card } : null, plan);
}

export function forecast(plan: Plan, { seat, view }: Sight<FishEatFish>): PlanForecast {
  return { plays: playsNextTurn(plan, view, seat), alerts: [] };
}

/** An attack on a rival that has no card with it still waits for its owner. */
function playsNextTurn(plan: Plan, view: View, seat: Seat): boolean {
  if (waitingOn(view).includes(seat)) return false;
  if (view.phase.kind === "placing") {
    const knowsWhere =
      plan.place ?? placements(view.stacks, seat).some((at) => plan.places?.includes(at));
    return knowsWhere && circlesOf(view.stacks, seat).length < FISH_EACH;
  }
  const { move, rest } = takeTurn(plan, { ...imagine(view, []), hand: spareCards(view, []) }, seat);
  if (move?.kind !== "attack") return move !== null;
  return view.stacks[move.to]?.seat === null || rest?.attack !== undefined;
}

function step(move: Move | null, rest: Plan, dropped: readonly Dropped[] = []): Step {
  return { move, rest: trimmed(rest), dropped };
}

function place(plan: Plan, sight: Sight<FishEatFish>, random: Random): Step {
  const { places = [] } = plan;
  const allowed = placements(sight.view.stacks, sight.seat);
  const dropped: Dropped[] = [];
  for (const [index, at] of places.entries()) {
    if (allowed.includes(at)) {
      return step({ kind: "place", at }, { ...plan, places: places.slice(index + 1) }, dropped);
    }
    dropped.push({ kind: "place", at });
  }
  return step(plan.place ? mediumBot(sight, random) : null, { ...plan, places: [] }, dropped);
}

function takeTurn(plan: Plan, view: View, seat: Seat): Step {
  const { moves = [] } = plan;
  const dropped: Dropped[] = [];
  for (const [index, planned] of moves.entries()) {
    const flaw = flawOf(planned, view, seat);
    if (flaw === null) {
      const attack = planned.target?.seat === null ? undefined : planned.card;
      const later = moves.slice(endOfTurn(moves, index));
      return step(routeOf(planned), { ...plan, moves: later, attack }, dropped);
    }
    dropped.push({ kind: "move", move: planned.move, ...flaw });
  }
  return step(null, { ...plan, moves: [] }, dropped);
}

function flawOf(planned: PlannedMove, view: View, seat: Seat): Flaw | null {
  const route = routeOf(planned);
  if (!route) return { why: "no-route" };
  if (view.stacks[route.from]?.seat !== seat) return { why: "no-stack", circle: route.from };

  const { target, card } = planned;
  const there = view.stacks[route.to];
  if (there?.seat !== target?.seat || there?.size !== target?.size) {
    return { why: "changed", circle: route.to, holds: there ?? null };
  }
  const refusal = objection(view, seat, view.hand, route);
  if (refusal?.code === "must-attack") return { why: "must-attack" };
  if (refusal?.code === "must-approach") return { why: "must-approach" };
  if (refusal) return { why: "out-of-reach", circle: route.to };
  if (route.kind === "slide" && slidesLeft(view) === 1) return { why: "ends-game" };
  if (card && there?.seat !== null && !view.hand.includes(card)) return { why: "spent", card };
  return null;
}

function defend(plan: Plan, { hand }: View): Step {
  const cards = plan.defend ?? [];
  const found = cards.findIndex((card) => hand.includes(card));
  const spent = found < 0 ? cards : cards.slice(0, found);
  return step(
    found < 0 ? null : { kind: "card", card: cards[found] },
    { ...plan, defend: cards.slice(spent.length + 1) },
    spent.length > 0 ? [{ kind: "defence", cards: [...new Set(spent)] }] : [],
  );
}

const PLAIN_FLAWS = {
  "no-route": m.noRoute,
  "must-attack": m.mustAttack,
  "must-approach": m.mustApproach,
  "ends-game": m.endsGame,
  "out-of-reach": m.outOfReach,
};

export function describeDropped(dropped: Dropped, voice: Voice): string {
  if (dropped.kind === "place") return m.noRoom({ at: dropped.at });
  if (dropped.kind === "defence") {
    return m.noDefence({ lacks: listed(dropped.cards.map((card) => m.lack({ card }))) });
  }
  const route = routeOf(dropped);
  return route ? `${m.skipped(route)} ${describeFlaw(dropped, voice)}` : m.noRoute();
}

function describeFlaw(flaw: Flaw, voice: Voice): string {
  switch (flaw.why) {
    case "no-stack":
      return m.noStack({ circle: flaw.circle });
    case "spent":
      return m.spent({ card: flaw.card });
    case "changed": {
      if (!flaw.holds) return m.nowEmpty();
      const { seat, size } = flaw.holds;
      if (seat === null) return m.nowNeutral();
      if (seat === voice.you) return m.nowYours({ size });
      return m.nowTheirs({ size, name: voice.names[seat] });
    }
    default:
      return PLAIN_FLAWS[flaw.why]();
  }
}
