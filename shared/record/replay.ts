import type { GameTypes, Happening, Rules, Seat } from "../game.ts";
import { outcomeOf, winnersIn, type Ending, type Outcome } from "../outcome.ts";
import { ok, refuse, type Result } from "../refusal.ts";
import { badRecord, quoted, type RecordRefusal } from "./fault.ts";
import * as m from "./messages.ts";
import { openingOf, type Opening } from "./opening.ts";
import type { GameRecord } from "./record.ts";
import { folded } from "./spelling.ts";

/** A move, what the table saw of it, and the state that it left. */
export interface Step<T extends GameTypes = GameTypes> extends Happening<T> {
  readonly move: T["move"];
  readonly state: T["state"];
}

export interface Replay<T extends GameTypes = GameTypes> {
  readonly record: GameRecord;
  readonly game: Rules<T>;
  readonly opening: Opening<T>;
  readonly steps: readonly Step<T>[];
  /** The state after the last move. */
  readonly state: T["state"];
  /** `null` unless something outside the rules ended the game. */
  readonly ending: Ending | null;
}

export type ReplayResult<T extends GameTypes = GameTypes> =
  | { readonly ok: true; readonly value: Replay<T> }
  | RecordRefusal;

export interface Standing {
  readonly over: boolean;
  readonly waitingOn: Seat[];
  readonly scores: number[];
  readonly winners: Seat[];
  /** `null` until the game is over. A record knows seats alone, so each counts as a person's. */
  readonly outcome: Outcome | null;
  readonly position: object;
}

export function replay<T extends GameTypes>(
  record: GameRecord,
  findGame: (id: string) => Rules<T> | null | undefined,
): ReplayResult<T> {
  const game = findGame(record.game);
  if (!game) return { ...badRecord(m.noSuchGame({ game: quoted(record.game) })), at: null };
  const opened = openingOf(record, game);
  if (!opened.ok) return { ...opened, at: null };

  const opening = opened.value;
  const steps: Step<T>[] = [];
  let { state } = opening;
  for (const [n, [seat, notation]] of record.moves.entries()) {
    const step =
      seat >= 0 && seat < record.seats
        ? play(game, { ...opening, state }, seat, notation)
        : refuse("not-your-turn", m.seatsAre({ last: record.seats - 1 }));
    if (!step.ok) {
      const move = { number: n + 1, notation: quoted(notation), seat };
      return { ...step, message: m.moveRefused({ ...move, reason: step.message }), at: n };
    }
    steps.push({ n, seat, ...step.value });
    state = step.value.state;
  }
  const ending = game.waitingOn(state).length > 0 ? (record.end ?? null) : null;
  return { ok: true, value: { record, game, opening, steps, state, ending } };
}

function play<T extends GameTypes>(
  game: Rules<T>,
  { options, state }: Opening<T>,
  seat: Seat,
  notation: string,
): Result<Omit<Step<T>, "n" | "seat">> {
  const move = game.parse(folded(notation), options);
  if (!move.ok) return move;
  const applied = game.apply(state, seat, move.value);
  return applied.ok ? ok({ move: move.value, ...applied.value }) : applied;
}

/** How the game stands after the record's last move. */
export function standingOf<T extends GameTypes>({
  record,
  game,
  state,
  ending,
}: Replay<T>): Standing {
  const waitingOn = ending ? [] : game.waitingOn(state);
  const over = waitingOn.length === 0;
  const scores = game.scores(state);
  const seats = scores.map((_, seat) => ({
    player: "person" as const,
    left: record.resigned?.includes(seat) ? ("resigned" as const) : null,
  }));
  const outcome = over ? outcomeOf(seats, scores, ending, game) : null;
  const position = game.position(state);
  return { over, waitingOn, scores, winners: winnersIn(outcome), outcome, position };
}
