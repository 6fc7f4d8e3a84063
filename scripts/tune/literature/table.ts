import { decide } from "../../../shared/games/literature/bots/strong/index.ts";
import type { Tuning } from "../../../shared/games/literature/bots/strong/weights.ts";
import { literature } from "../../../shared/games/literature/index.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import { teamOf } from "../../../shared/games/literature/teams.ts";
import type { Literature, Options, State } from "../../../shared/games/literature/types.ts";
import { seededRandom } from "../../../shared/random.ts";
import { botChooser, playOut, type Chooser, type PlayedGame } from "../../../shared/self-play.ts";

/** Nobody is consulted out of turn, which makes a game several times quicker. */
const OPTIONS: Options = { ...DEFAULTS, claims: "own-turn" };

const medium = botChooser(literature, "medium");

export function tuned(tuning: Tuning): Chooser<Literature> {
  return (sight, random) => decide(sight, random, tuning)?.move ?? null;
}

/** Every third deal is against the bot itself, so that it learns more than one rival's faults. */
export function rivalFor(seed: number, tuning: Tuning): Chooser<Literature> {
  return seed % 3 === 0 ? tuned(tuning) : medium;
}

/** A game of six, with the heroes in the even seats. */
export function play(
  hero: Chooser<Literature>,
  rival: Chooser<Literature>,
  seed: number,
): PlayedGame<Literature> {
  const choosers = Array.from({ length: 6 }, (_, seat) => (teamOf(seat) === 0 ? hero : rival));
  return playOut(literature, { choosers, options: OPTIONS, random: seededRandom(seed) });
}

/** The heroes' lead in half-suits, which is a less noisy measure than who won. */
export function leadIn(state: State): number {
  const [ours, theirs] = literature.scores(state);
  return ours - theirs;
}

export function namesIn<T extends object>(values: T): (keyof T)[] {
  const names: (keyof T)[] = [];
  for (const name in values) names.push(name);
  return names;
}

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}
