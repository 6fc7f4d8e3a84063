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
  /** A draw is a first place shared with another side, or a game that reached the move limit. */
  readonly result: "win" | "draw" | "loss";
}

export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Milliseconds of CPU for each move that the hero made. */
  readonly cpu: readonly number[];
}

/** Plays each deal once from every side of the table. */
export function playMatch<T extends GameTypes>(game: Game<T>, pairing: Pairing<T>): Tally {
  const sides = game.teams.length || pairing.seats;
  const games = Math.ceil(pairing.games / sides) * sides;
  const results = { win: 0, draw: 0, loss: 0 };
  const cpu: number[] = [];
  const hero = timed(pairing.hero, cpu);
  for (let played = 0; played < games; played++) {
    const seed = pairing.firstSeed + Math.floor(played / sides);
    const bout = playBout(game, { ...pairing, hero }, seed, played % sides);
    results[bout.result]++;
    pairing.onGame?.(bout);
  }
  return { games, wins: results.win, draws: results.draw, losses: results.loss, cpu };
}

function playBout<T extends GameTypes>(
  game: Game<T>,
  { seats, options, hero, rival, partner }: Pairing<T>,
  seed: number,
  side: number,
): Bout<T> {
  const onSide = (seat: Seat): boolean => seat % (game.teams.length || seats) === side;
  const table = Array.from({ length: seats }, (_, seat) => seat);
  const team = table.filter(onSide);
  const heroes = partner ? [team[seed % team.length]] : team;
  const choosers = table.map((seat) => {
    if (!onSide(seat)) return rival;
    return partner && !heroes.includes(seat) ? partner : hero;
  });
  const played = playOut(game, { choosers, options, random: seededRandom(seed) });
  const first = played.record.end ? table : leaders(game.scores(played.state));
  const result = first.every(onSide) ? "win" : first.some(onSide) ? "draw" : "loss";
  return { ...played, seed, heroes, result };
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
