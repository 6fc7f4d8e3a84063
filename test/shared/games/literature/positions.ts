import type { Happening } from "../../../../shared/game.ts";
import { cardsOf, DECKS } from "../../../../shared/games/literature/cards.ts";
import { literature } from "../../../../shared/games/literature/index.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import type {
  Literature,
  Move,
  Options,
  State,
} from "../../../../shared/games/literature/types.ts";
import { pick, seededRandom, type Random } from "../../../../shared/random.ts";
import type { Result } from "../../../../shared/refusal.ts";
import { sightOf } from "../../../../shared/self-play.ts";

export const game = literature;
export const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay", "Gus", "Hal"];

export interface Position {
  state: State;
  log: Happening<Literature>[];
}

export function valueOf<T>(result: Result<T>) {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

export const read = (text: string, options = DEFAULTS) => valueOf(game.parse(text, options));
export const sight = ({ state, log }: Position, seat: number) => sightOf(game, state, seat, log);
export const viewers = (state: State) => [null, ...state.hands.keys()];

export function after({ state, log }: Position, seat: number, move: Move): Position {
  const step = valueOf(game.apply(state, seat, move));
  return { state: step.state, log: [...log, { n: log.length, seat, event: step.event }] };
}

/** Seat 0 moves first. Each move is written after its seat: "0 ask 1 9S". */
export function staged(hands: string[], moves: string[] = [], options: Partial<Options> = {}) {
  const start = { first: 0, hands: hands.map((hand) => hand.split(" ").filter(Boolean)) };
  const state = valueOf(game.begin(hands.length, { ...DEFAULTS, ...options }, start));
  return moves.reduce<Position>(
    (position, line) => after(position, Number(line[0]), read(line.slice(2))),
    { state, log: [] },
  );
}

/** Mostly a bot's move, mixed with the aimless asks and wild claims that bots never make. */
function erratic(position: Position, turn: number, random: Random) {
  const { options, open, hands } = position.state;
  const seen = sight(position, turn);
  const moves = game.legal(seen.view);
  if (random.below(40) === 0) {
    const seat = options.claims === "any-time" ? random.below(hands.length) : turn;
    const team = [...hands.keys()].filter((one) => one % 2 === seat % 2);
    const half = pick(open, random);
    const holders = cardsOf(options.deck, half).map(() => pick(team, random));
    return after(position, seat, { kind: "claim", half, holders });
  }
  const move =
    moves.length > 0 && random.below(4) === 0
      ? pick(moves, random)
      : game.bot("medium", seen, random);
  if (!move) throw new Error("An awaited bot chose no move.");
  return after(position, turn, move);
}

function positionsOf(seed: number) {
  const random = seededRandom(seed);
  const seats = game.seatCounts[seed % 3];
  const options: Options = {
    ...pick(game.presets, random).options,
    deck: pick(DECKS, random),
    finish: pick(["all", "majority"] as const, random),
    history: seed % 2 === 0 ? "full" : "recent",
  };
  let position: Position = {
    state: valueOf(game.begin(seats, options, game.deal(seats, options, random))),
    log: [],
  };
  const all = [position];
  while (position.state.turn !== null) {
    position = erratic(position, position.state.turn, random);
    all.push(position);
  }
  return all;
}

/** Every position of twelve seeded games: each table size, with each kind of history, twice. */
export const POSITIONS = Array.from({ length: 12 }, (_, seed) => positionsOf(seed)).flat();
export const everyNth = (step: number) => POSITIONS.filter((_, index) => index % step === 0);
