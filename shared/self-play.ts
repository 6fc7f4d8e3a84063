import type { BotLevel, Game, GameTypes, Happening, Seat, Sight } from "./game.ts";
import { pick, shuffled, type Random } from "./random.ts";
import { RECORD_FORMAT, type GameRecord } from "./record/record.ts";

/** Picks a move from what a seat may know. Only a seat that is not awaited may answer `null`. */
export type Chooser<T extends GameTypes = GameTypes> = (
  sight: Sight<T>,
  random: Random,
) => T["move"] | null;

export interface Match<T extends GameTypes = GameTypes> {
  /** One a seat. */
  readonly choosers: readonly Chooser<T>[];
  readonly random: Random;
  readonly options?: T["options"];
  readonly moveLimit?: number;
}

export interface PlayedGame<T extends GameTypes = GameTypes> {
  readonly record: GameRecord;
  readonly log: readonly Happening<T>[];
  /** After the last move. */
  readonly state: T["state"];
}

export function botChooser<T extends GameTypes>(game: Game<T>, level: BotLevel): Chooser<T> {
  return (sight, random) => game.bot(level, sight, random);
}

/**
 * A seat is sent every line of the log by the time that it next moves, even where old lines are
 * then hidden. A bot recalls them, as a person with a good memory would.
 */
export function sightOf<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  seat: Seat,
  log: readonly Happening<T>[],
): Sight<T> {
  return { seat, view: game.view(state, seat), log };
}

/** A seat broke the rules, or would not move. */
export class Foul extends Error {
  readonly seat: Seat;

  constructor(seat: Seat, message: string) {
    super(message);
    this.seat = seat;
  }
}

/** Yields the sight of each seat that may move, and is given that seat's choice. */
type Asking<T extends GameTypes, Result> = Generator<Sight<T>, Result, T["move"] | null>;

/**
 * Runs a game to its end or the move limit, at the pace of whoever answers. Where the rules allow
 * it, the other seats may interject before each awaited move. Throws a `Foul`.
 */
export function* referee<T extends GameTypes>(
  game: Game<T>,
  seats: number,
  { random, options = game.presets[0].options, moveLimit = 5000 }: Omit<Match<T>, "choosers">,
): Asking<T, PlayedGame<T>> {
  const start = game.deal(seats, options, random);
  const begun = game.begin(seats, options, start);
  if (!begun.ok) throw new Error(begun.message);

  const { id, rulesVersion } = game;
  const moves: GameRecord["moves"] = [];
  const record: GameRecord = {
    format: RECORD_FORMAT,
    game: id,
    rulesVersion,
    seats,
    options,
    start,
    moves,
  };
  const log: Happening<T>[] = [];
  let state = begun.value;

  function* nextMove(awaited: readonly Seat[]): Asking<T, { seat: Seat; move: T["move"] }> {
    const others = game.allowsInterjections(options)
      ? [...Array(seats).keys()].filter((seat) => !awaited.includes(seat))
      : [];
    const due = pick(awaited, random);
    for (const seat of [...shuffled(others, random), due]) {
      const move = yield sightOf(game, state, seat, log);
      if (move !== null) return { seat, move };
    }
    throw new Foul(due, `Seat ${due} is awaited but chose no move.`);
  }

  for (let awaited = game.waitingOn(state); awaited.length > 0; awaited = game.waitingOn(state)) {
    if (moves.length >= moveLimit) {
      return { record: { ...record, end: { reason: "move-limit" } }, log, state };
    }
    const { seat, move } = yield* nextMove(awaited);
    const applied = game.apply(state, seat, move);
    if (!applied.ok)
      throw new Foul(seat, `Seat ${seat} chose ${game.print(move)}. ${applied.message}`);
    state = applied.value.state;
    log.push({ n: moves.length, seat, event: applied.value.event });
    moves.push([seat, game.print(move)]);
  }
  return { record, log, state };
}

/** Plays a game out. Throws if a chooser breaks the rules or will not move. */
export function playOut<T extends GameTypes>(game: Game<T>, match: Match<T>): PlayedGame<T> {
  const { choosers, random } = match;
  const asking = referee(game, choosers.length, match);
  let step = asking.next();
  while (!step.done) step = asking.next(choosers[step.value.seat](step.value, random));
  return step.value;
}

/** The record of a game that was played out. */
export function selfPlay<T extends GameTypes>(game: Game<T>, match: Match<T>): GameRecord {
  return playOut(game, match).record;
}
