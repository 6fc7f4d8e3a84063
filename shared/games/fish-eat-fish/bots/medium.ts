import type { Seat, Sight } from "../../../game.ts";
import { pick, type Random } from "../../../random.ts";
import { best } from "../../numbers.ts";
import { unpack } from "../cards.ts";
import { legal, slidesLeft } from "../legal.ts";
import { type Fighter, solveContest } from "./odds.ts";
import { scores } from "../play.ts";
import { beside, type Circle, CIRCLES, preyOf, sizeAt, slid, type Stacks } from "../sea.ts";
import type { FishEatFish, Move, View } from "../types.ts";

/** The swing that the stack on `own` can expect from a contest with the one on `rival`. */
type Prospect = (stacks: Stacks, own: Circle, rival: Circle) => number;

/** Enough chance to vary play between moves that are about as good, in fish. */
const WHIM = 0.3;

/** Looks one move ahead, and mixes its cards so that it cannot be read. */
export function mediumBot({ seat, view }: Sight<FishEatFish>, random: Random): Move | null {
  const moves = legal(view);
  if (moves.length === 0) return null;

  const { phase, stacks } = view;
  if (phase.kind === "contest") {
    const [own, rival] = phase.seats[0] === seat ? [phase.from, phase.to] : [phase.to, phase.from];
    const { mix } = solveContest(fighter(view, stacks, own), fighter(view, stacks, rival));
    return { kind: "card", card: pick(mix, random) };
  }

  const prospect = prospects(view);
  return best(moves, (move) => merit(view, seat, move, prospect) + WHIM * random.fraction());
}

function fighter(view: View, stacks: Stacks, circle: Circle): Fighter {
  const seat = stacks[circle]?.seat ?? null;
  return { size: sizeAt(stacks, circle), hand: seat === null ? [] : unpack(view.hands[seat]) };
}

function prospects(view: View): Prospect {
  const known = new Map<string, number>();
  return (stacks, own, rival) => {
    const key = `${sizeAt(stacks, own)} ${stacks[rival]?.seat} ${sizeAt(stacks, rival)}`;
    const value =
      known.get(key) ??
      solveContest(fighter(view, stacks, own), fighter(view, stacks, rival)).value;
    known.set(key, value);
    return value;
  };
}

function merit(view: View, seat: Seat, move: Move, prospect: Prospect): number {
  const { stacks } = view;
  if (move.kind === "card") return 0;
  // Free neighbours may become neutral fish, and so the first meals.
  if (move.kind === "place") return beside(move.at).filter((circle) => !stacks[circle]).length / 4;

  const after = slid(stacks, move.from, move.to);
  if (move.kind === "slide") return outlook(after, seat, prospect) + patience(view, seat);
  if (stacks[move.to]?.seat !== null)
    return prospect(stacks, move.from, move.to) + outlook(stacks, seat, prospect);
  const size = Math.min(sizeAt(stacks, move.from) + 1, view.options.stackLimit ?? Infinity);
  return 2 + outlook({ ...after, [move.to]: { seat, size } }, seat, prospect);
}

/** Meals within reach count for a position, and the worst attack that it invites counts against. */
function outlook(stacks: Stacks, seat: Seat, prospect: Prospect): number {
  const meals = new Set<Circle>();
  let danger = 0;
  for (const hunter of CIRCLES) {
    const owner = stacks[hunter]?.seat ?? null;
    if (owner === null) continue;
    for (const prey of preyOf(stacks, hunter)) {
      const victim = stacks[prey]?.seat;
      if (owner === seat && victim === null) meals.add(prey);
      if (victim === seat) danger = Math.min(danger, prospect(stacks, prey, hunter));
    }
  }
  return 0.15 * Math.min(meals.size, 4) + danger / 2;
}

/** Slides run the game out, which suits only the leader. */
function patience(view: View, seat: Seat): number {
  const points = scores(view);
  const lead = points[seat] - Math.max(...points.toSpliced(seat, 1));
  const left = slidesLeft(view);
  if (lead > 0) return left === 1 ? 100 : -0.4;
  return left <= points.length ? -100 : -0.5 - view.slides / 4;
}
