import type { BotLevel, Game, GameTypes, Happening, Sight } from "./game.ts";
import { pick, type Random } from "./random.ts";
import { RECORD_FORMAT, type GameRecord } from "./record/record.ts";

/** Picks a move for an awaited seat from what that seat may know. */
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

export function botChooser<T extends GameTypes>(game: Game<T>, level: BotLevel): Chooser<T> {
  return (sight, random) => game.bot(level, sight, random);
}

export function randomChooser<T extends GameTypes>(game: Game<T>): Chooser<T> {
  return ({ view }, random) => pick(game.legal(view), random);
}

/** Plays a game to its end or the move limit. Throws if a chooser passes or breaks the rules. */
export function selfPlay<T extends GameTypes>(
  game: Game<T>,
  { choosers, random, options = game.presets[0].options, moveLimit = 5000 }: Match<T>,
): GameRecord {
  const seats = choosers.length;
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
  for (let awaited = game.waitingOn(state); awaited.length > 0; awaited = game.waitingOn(state)) {
    if (moves.length >= moveLimit) return { ...record, end: { reason: "move-limit" } };
    const seat = pick(awaited, random);
    const move = choosers[seat]({ seat, view: game.view(state, seat), log }, random);
    if (move === null) throw new Error(`Seat ${seat} is awaited but chose no move.`);
    const applied = game.apply(state, seat, move);
    if (!applied.ok) throw new Error(`Seat ${seat} chose ${game.print(move)}. ${applied.message}`);
    state = applied.value.state;
    log.push({ n: moves.length, seat, event: applied.value.event });
    moves.push([seat, game.print(move)]);
  }
  return record;
}
