import { type Game, type GameTypes, leaders, type Seat } from "../../shared/game.ts";
import { seededRandom } from "../../shared/random.ts";
import { type Chooser, type PlayedGame, playOut } from "../../shared/self-play.ts";

/** Where each range of seeds starts. Nothing is tuned on the seeds that measure it. */
export const SEEDS = { arena: 1_000_000, tuning: 2_000_000 } as const;

export interface Pairing<T extends GameTypes> {
  readonly seats: number;
  readonly options?: T["options"];
  /** The player being measured. It takes a whole side: a team, or a seat where there are none. */
  readonly hero: Chooser<T>;
  /** Takes the other sides. */
  readonly rival: Chooser<T>;
  /** If given, the hero takes only one seat of its team, and this player the rest. */
  readonly partner?: Chooser<T>;
  /** Rounded up, so that each deal is played from every side. */
  readonly games: number;
  readonly firstSeed: number;
  /** Called after each game, before the next begins. */
  readonly onGame?: (bout: Bout<T>) => void;
}

export interface Bout<T extends GameTypes> extends PlayedGame<T> {
  readonly seed: number;
  /** The seats that the hero played. */
  readonly heroes: readonly Seat[];
  readonly result: Result;
}

/** A draw is a first place shared with another side, or a game that reached the move limit. */
export type Result = "win" | "draw" | "loss";

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface Tally extends Score {
  /** Milliseconds of CPU for each move that the hero made. */
  readonly cpu: readonly number[];
}

/** A deal, and the seats of the side that is measured on it. */
export interface Fixture {
  readonly seed: number;
  readonly side: readonly Seat[];
}

/** Each deal once from every side of the table. */
export function* fixtures(
  { teams }: Pick<Game, "teams">,
  { seats, games, firstSeed }: Pick<Pairing<GameTypes>, "seats" | "games" | "firstSeed">,
): Iterable<Fixture> {
  const sides = teams.length || seats;
  const table = Array.from({ length: seats }, (_, seat) => seat);
  for (let deal = 0; deal * sides < games; deal++) {
    for (let side = 0; side < sides; side++) {
      yield { seed: firstSeed + deal, side: table.filter((seat) => seat % sides === side) };
    }
  }
}

export function playMatch<T extends GameTypes>(game: Game<T>, pairing: Pairing<T>): Tally {
  const results = { win: 0, draw: 0, loss: 0 };
  const cpu: number[] = [];
  const hero = timed(pairing.hero, cpu);
  for (const fixture of fixtures(game, pairing)) {
    const bout = playBout(game, { ...pairing, hero }, fixture);
    results[bout.result]++;
    pairing.onGame?.(bout);
  }
  return { ...scoreOf(results), cpu };
}

export function scoreOf({ win, draw, loss }: Readonly<Record<Result, number>>): Score {
  return { games: win + draw + loss, wins: win, draws: draw, losses: loss };
}

export function resultOf<T extends GameTypes>(
  game: Game<T>,
  { record, state }: PlayedGame<T>,
  side: readonly Seat[],
): Result {
  if (record.end) return "draw";
  const first = leaders(game.scores(state));
  const ours = first.filter((seat) => side.includes(seat)).length;
  return ours === first.length ? "win" : ours > 0 ? "draw" : "loss";
}

function playBout<T extends GameTypes>(
  game: Game<T>,
  { seats, options, hero, rival, partner }: Pairing<T>,
  { seed, side }: Fixture,
): Bout<T> {
  const heroes = partner ? [side[seed % side.length]] : side;
  const choosers = Array.from({ length: seats }, (_, seat) => {
    if (!side.includes(seat)) return rival;
    return partner && !heroes.includes(seat) ? partner : hero;
  });
  const played = playOut(game, { choosers, options, random: seededRandom(seed) });
  return { ...played, seed, heroes, result: resultOf(game, played, side) };
}

function timed<T extends GameTypes>(chooser: Chooser<T>, samples: number[]): Chooser<T> {
  return (sight, random) => {
    const before = process.cpuUsage();
    const move = chooser(sight, random);
    const { user, system } = process.cpuUsage(before);
    if (move !== null) samples.push((user + system) / 1000);
    return move;
  };
}
