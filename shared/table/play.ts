import type { Seat } from "../game.ts";
import type { MoveRequest } from "../protocol/requests.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { notify, notifyAll } from "./outbox.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { seatOf, statusOf, type Play } from "./table.ts";

/** Deals, and tells everyone but the player whose doing it was. */
export function beginPlay(sitting: Sitting, by: string): void {
  const { table, game, random } = sitting;
  const start = game.deal(table.seats.length, table.options, random);
  const state = game.begin(table.seats.length, table.options, start);
  if (!state.ok) throw new Error(`The deal was refused: ${state.message}`);
  table.play = {
    start,
    state: state.value,
    stateVersion: game.stateVersion,
    moveCount: 0,
    turns: [],
    botsAt: null,
    ending: null,
  };
  notifyAll(sitting, { kind: "start" });
  passTurns(sitting, table.play, null);
  sitting.notices.delete(by);
}

/** A move that a person sent. Its seat comes from who they are, never from the request. */
export function submitMove(sitting: Sitting, by: string, request: MoveRequest): Refusal | void {
  const { table, game } = sitting;
  const seat = seatOf(table, by);
  if (seat === null) return refuse("not-seated", "You have no seat at this table.");
  if (!table.play) return refuse("not-started", "The game begins once every seat is filled.");
  const move = game.parse(request.move, table.options);
  if (!move.ok) return move;
  if (request.seen > table.play.moveCount) {
    return refuse("stale", "The game has not got that far. Reload it and try again.");
  }
  for (const later of movesSince(sitting, request.seen)) {
    const reason = game.outdates(later, move.value, table.options);
    if (reason !== null) return refuse("stale", reason);
  }
  if (statusOf(table) === "over") return refuse("game-over", "This game is over.");
  return makeMove(sitting, table.play, seat, move.value, request.id);
}

/** Applies a move and logs it. `id` is `null` where the table moves for the seat. */
export function makeMove(
  sitting: Sitting,
  play: Play,
  seat: Seat,
  move: object,
  id: string | null,
): Refusal | void {
  const { game, now } = sitting;
  const applied = game.apply(play.state, seat, move);
  if (!applied.ok) return applied;
  const { state, event } = applied.value;
  sitting.moves.push({ n: play.moveCount, seat, move: game.print(move), id, at: now, event });
  play.state = state;
  play.moveCount++;
  play.turns = play.turns.filter((turn) => turn.seat !== seat);
  passTurns(sitting, play, id === null ? null : seat);
  if (play.turns.length === 0) notifyAll(sitting, { kind: "end" });
}

/** Opens a turn for each seat that is newly awaited. `present` has just moved, and knows. */
function passTurns(sitting: Sitting, play: Play, present: Seat | null): void {
  const { game, now, botPace } = sitting;
  play.turns = game.waitingOn(play.state).map((seat) => {
    const running = play.turns.find((turn) => turn.seat === seat);
    if (running) return running;
    if (seat !== present) notify(sitting, seat, { kind: "turn", turn: play.moveCount });
    return { seat, from: play.moveCount };
  });
  play.botsAt = botsThatMayMove(sitting, play).length > 0 ? now + botPace : null;
}

/** The awaited bots, after any that may interject. It goes by public facts alone. */
export function botsThatMayMove({ table, game }: Sitting, play: Play): Seat[] {
  const awaited = play.turns.map(({ seat }) => seat);
  const interjecting = awaited.length > 0 && game.allowsInterjections(table.options);
  const others = interjecting
    ? [...table.seats.keys()].filter((seat) => !awaited.includes(seat))
    : [];
  return [...others, ...awaited].filter((seat) => table.seats[seat].kind === "bot");
}
