import type { Sight } from "../../../game.ts";
import { pick, type Random } from "../../../random.ts";
import { mediumBot } from "../bots/medium.ts";
import { type Card, unpack } from "../cards.ts";
import { print } from "../notation.ts";
import { FISH_EACH } from "../options.ts";
import { solveContest } from "../bots/odds.ts";
import { imagine, spareCards, trimmed } from "./plan.ts";
import { type Circle, circlesOf, huntersOf, sizeAt, type Stacks } from "../sea.ts";
import type { FishEatFish, Plan, PlannedMove, View } from "../types.ts";

/** About as much as a person enters in half a minute. */
const MOVES = 3;
const DEFENCES = 3;

export function suggest(sight: Sight<FishEatFish>, random: Random): Plan | null {
  const { seat, view } = sight;
  const stacks = circlesOf(view.stacks, seat).length;
  if (view.phase.kind === "placing") return stacks < FISH_EACH ? { place: true } : null;
  if (view.phase.kind === "over" || stacks === 0) return null;
  const moves = suggestMoves({ ...sight, view: withoutContest(view) }, random);
  return trimmed({ moves, defend: suggestDefence(sight, moves, random) });
}

/** Nobody knows what a contest will leave, so no move is built on its stacks. */
function withoutContest(view: View): View {
  const { phase } = view;
  if (phase.kind !== "contest") return view;
  const { [phase.from]: _attacker, [phase.to]: _defender, ...stacks } = view.stacks;
  return { ...view, stacks };
}

function suggestMoves({ seat, view }: Sight<FishEatFish>, random: Random): PlannedMove[] {
  const moves: PlannedMove[] = [];
  while (moves.length < MOVES) {
    const ahead = imagine(view, moves);
    const hand = spareCards(
      view,
      moves.map(({ card }) => card),
    );
    const move = mediumBot({ seat, view: ahead, log: [] }, random);
    if (!move || !("from" in move) || hand.length === 0) break;
    const target = ahead.stacks[move.to];
    const card = cardFor(view, hand, ahead.stacks, [move.from, move.to], random);
    moves.push({ move: print(move), ...(card && { card }), ...(target && { target }) });
  }
  return moves;
}

/** Cards for the contests that threaten now, or failing those for any that could come. */
function suggestDefence(
  { seat, view }: Sight<FishEatFish>,
  moves: readonly PlannedMove[],
  random: Random,
): Card[] {
  const attacks = moves.map(({ card }) => card);
  const { stacks } = view;
  const own = circlesOf(stacks, seat);
  const rivals = view.hands.flatMap((_, other) => (other === seat ? [] : circlesOf(stacks, other)));
  const threats = own.flatMap((prey) => huntersOf(stacks, prey).map((by) => [prey, by] as const));
  const cards: Card[] = [];
  for (let count = Math.min(DEFENCES, spareCards(view, attacks).length); count > 0; count--) {
    const contest =
      threats.length > 0
        ? pick(threats, random)
        : ([pick(own, random), pick(rivals, random)] as const);
    const card = cardFor(view, spareCards(view, [...attacks, ...cards]), stacks, contest, random);
    if (card) cards.push(card);
  }
  return cards;
}

/** A card for a contest between two circles, or `null` if no rival holds the second. */
function cardFor(
  view: View,
  hand: readonly Card[],
  stacks: Stacks,
  [own, other]: readonly [Circle, Circle],
  random: Random,
): Card | null {
  const rival = stacks[other]?.seat ?? null;
  if (rival === null) return null;
  const { mix } = solveContest(
    { size: sizeAt(stacks, own), hand },
    { size: sizeAt(stacks, other), hand: unpack(view.hands[rival]) },
  );
  return pick(mix, random);
}
