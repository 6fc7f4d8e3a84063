import type { Sight } from "../../../game.ts";
import type { Random } from "../../../random.ts";
import { type Card, CARDS } from "../cards.ts";
import { legal } from "../legal.ts";
import { CIRCLES } from "../sea.ts";
import type { Contest, FishEatFish, Move, View } from "../types.ts";
import { gainsOf } from "./contest.ts";
import { drawFrom, equilibrium } from "./equilibrium.ts";
import { type Network, networkOf } from "./network.ts";
import { bestPlace } from "./placing.ts";
import { positionOf } from "./position.ts";
import { bestLine, searchedMatrix } from "./search.ts";
import { CROWD } from "./weights/crowd.ts";
import { DUEL } from "./weights/duel.ts";

const NETWORKS = { duel: networkOf(DUEL), crowd: networkOf(CROWD) };
/** The budget for a choice. It is not a time, as a Worker's clock stands still while it computes. */
const STEPS = { place: 250, move: 500, card: 600 };
/** How often the rival is expected to play a card at random. It favours cards that punish a slip. */
const SLIPS = 0.03;
/**
 * At a larger table a contest helps those who stay out of it, so everyone would slide and wait.
 * Each slide in a row makes the bot give up this much more of its chance in order to attack.
 */
const IMPATIENCE = 0.02;

/** A contest from one side: `gains[mine][theirs]` is its lead in the chance of winning the game. */
interface Stakes {
  readonly mine: readonly Card[];
  readonly theirs: readonly Card[];
  readonly gains: readonly (readonly number[])[];
}

/** Searches the board, and draws its card from a mix that gains a rival nothing to know. */
export function strongBot({ seat, view }: Sight<FishEatFish>, random: Random): Move | null {
  const moves = legal(view);
  if (moves.length <= 1) return moves[0] ?? null;

  const { phase } = view;
  if (phase.kind === "contest")
    return { kind: "card", card: drawCard(stakesOf(view, phase), random) };
  const [network, position] = [networkFor(view), positionOf(view)];
  if (phase.kind === "placing") {
    return { kind: "place", at: CIRCLES[bestPlace(network, position, seat, STEPS.place, random)] };
  }
  const impatience = view.hands.length > 2 ? IMPATIENCE * (view.slides + 1) : 0;
  const { path } = bestLine(network, position, seat, STEPS.move, impatience);
  const [from, to] = [CIRCLES[path.from], CIRCLES[path.to]];
  return { kind: view.stacks[to] ? "attack" : "slide", from, to };
}

export function stakesOf(view: View, { from, to, seats }: Contest): Stakes {
  const path = { from: CIRCLES.indexOf(from), to: CIRCLES.indexOf(to) };
  const matrix = searchedMatrix(networkFor(view), positionOf(view), path, STEPS.card);
  const [attacks, defences] = matrix.cards.map((hand) => hand.map((card) => CARDS[card]));
  const gains = gainsOf(matrix);
  if (view.seat === seats[0]) return { mine: attacks, theirs: defences, gains };
  const turned = defences.map((_, column) => gains.map((row) => -row[column]));
  return { mine: defences, theirs: attacks, gains: turned };
}

function drawCard({ mine, gains }: Stakes, random: Random): Card {
  const hopeful = gains.map((row) => {
    const mean = row.reduce((sum, gain) => sum + gain) / row.length;
    return row.map((gain) => (1 - SLIPS) * gain + SLIPS * mean);
  });
  return mine[drawFrom(equilibrium(hopeful)[0], random)];
}

function networkFor({ hands }: View): Network {
  return hands.length === 2 ? NETWORKS.duel : NETWORKS.crowd;
}
