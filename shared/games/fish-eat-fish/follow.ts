import type { PlanStep, Seat, Sight } from "../../game.ts";
import type { Random } from "../../random.ts";
import { listed, type Voice } from "../../voice.ts";
import { mediumBot } from "./bots/medium.ts";
import { objection, slidesLeft, waitingOn } from "./legal.ts";
import { aimed, endOfTurn, routeOf, trimmed } from "./plan.ts";
import { circlesOf } from "./sea.ts";
import type { FishEatFish, Move, Plan, PlannedMove, View } from "./types.ts";
import { contentOf } from "./words.ts";

type Step = PlanStep<FishEatFish>;

export function follow(saved: Plan, sight: Sight<FishEatFish>, voice: Voice, random: Random): Step {
  const { seat, view } = sight;
  const { phase } = view;
  const awaited = waitingOn(view).includes(seat);
  if (phase.kind === "placing") {
    return step(saved.place && awaited ? mediumBot(sight, random) : null, saved);
  }
  if (phase.kind === "over" || circlesOf(view.stacks, seat).length === 0) return step(null, {});

  // Placing is over, and a card for an attack is good for this moment only.
  const plan = { moves: saved.moves?.map((planned) => aimed(planned, view)), defend: saved.defend };
  if (!awaited) return step(null, plan);
  if (phase.kind !== "contest") return takeTurn(plan, view, seat, voice);
  if (phase.seats[1] === seat) return defend(plan, view);
  const card = saved.attack;
  return step(card && view.hand.includes(card) ? { kind: "card", card } : null, plan);
}

function step(move: Move | null, rest: Plan, notes: readonly string[] = []): Step {
  return { move, rest: trimmed(rest), dropped: notes.join(" ") || null };
}

function takeTurn(plan: Plan, view: View, seat: Seat, voice: Voice): Step {
  const { moves = [] } = plan;
  const notes: string[] = [];
  for (const [index, planned] of moves.entries()) {
    const flaw = flawOf(planned, view, seat, voice);
    if (flaw === null) {
      const attack = planned.target?.seat === null ? undefined : planned.card;
      const later = moves.slice(endOfTurn(moves, index));
      return step(routeOf(planned), { ...plan, moves: later, attack }, notes);
    }
    notes.push(`${planned.move} was dropped: ${flaw}.`);
  }
  return step(null, { ...plan, moves: [] }, notes);
}

/** Why a planned move is no longer the move that its owner chose, as a clause. */
function flawOf(planned: PlannedMove, view: View, seat: Seat, voice: Voice): string | null {
  const route = routeOf(planned);
  if (!route) return "it is neither a slide nor an attack";
  if (view.stacks[route.from]?.seat !== seat) return `you have no stack on ${route.from}`;

  const { target, card } = planned;
  const there = view.stacks[route.to];
  if (there?.seat !== target?.seat || there?.size !== target?.size) {
    return `${route.to} now holds ${contentOf(there, voice)}`;
  }
  const refusal = objection(view, seat, view.hand, route);
  if (refusal?.code === "must-attack") return "you must attack";
  if (refusal?.code === "must-approach") return "you must slide to where a rival could attack you";
  if (refusal) return `${route.to} is out of reach`;
  if (route.kind === "slide" && slidesLeft(view) === 1) return "it would end the game";
  if (card && there?.seat !== null && !view.hand.includes(card)) return `you have no ${card} left`;
  return null;
}

function defend(plan: Plan, { hand }: View): Step {
  const cards = plan.defend ?? [];
  const found = cards.findIndex((card) => hand.includes(card));
  const spent = found < 0 ? cards : cards.slice(0, found);
  const gone = listed([...new Set(spent)].map((card) => `no ${card}`));
  return step(
    found < 0 ? null : { kind: "card", card: cards[found] },
    { ...plan, defend: cards.slice(spent.length + 1) },
    gone ? [`You had ${gone} left to defend with.`] : [],
  );
}
