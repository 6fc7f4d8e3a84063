import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { sealOf } from "../../proof/hashes.ts";
import type { MoveRequest } from "../../protocol/requests.ts";
import type { MadeBy } from "../../protocol/snapshot.ts";
import { ok, refuse, type Refusal, type Result } from "../../refusal.ts";
import { paused } from "../agreements/messages.ts";
import { movesSince, type Draft } from "../draft.ts";
import * as m from "../messages.ts";
import {
  personIn,
  seatOf,
  statusOf,
  turnOf,
  type Play,
  type Seated,
  type TableState,
} from "../state.ts";
import { isVisible, viewIn } from "../views/visible.ts";
import { endPlay, passTurns } from "./turns.ts";

export const PAUSED = refuse("paused", paused);

export function seatedAt(table: TableState, playerId: string): Result<Seated> {
  const seat = seatOf(table, playerId);
  const person = personIn(table, seat);
  return seat !== null && person ? ok({ seat, person }) : refuse("not-seated", m.notSeated);
}

export interface Playing extends Seated {
  readonly play: Play;
}

/** A player's place in a game that is under way, and that they have not resigned. */
export function playingAt(table: TableState, playerId: string): Result<Playing> {
  const seated = seatedAt(table, playerId);
  if (!seated.ok) return seated;
  if (!table.play) return refuse("not-started", m.notStarted);
  if (statusOf(table) === "over") return refuse("game-over", m.gameOver);
  if (seated.value.person.presence === "resigned") return refuse("resigned", m.resigned);
  return ok({ ...seated.value, play: table.play });
}

/** A move that a person sent. Its seat comes from who they are, never from the request. */
export function submitMove(draft: Draft, by: string, request: MoveRequest): Refusal | void {
  const { table, game } = draft;
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  const { seat, person, play } = playing.value;
  if (play.pause) return PAUSED;
  const move = game.parse(request.move, table.options);
  if (!move.ok) return move;
  if (request.seen > play.moveCount) {
    return refuse("stale", m.notThatFar);
  }
  const view = viewIn(play, game, seat);
  for (const later of movesSince(draft, request.seen)) {
    // A forgotten line outdates every move alike, or the answer would tell what the line was about.
    const reason = isVisible(game, { view }, later)
      ? game.outdates(later, move.value, table.options)
      : m.movedOn();
    if (reason !== null) return refuse("stale", reason);
  }
  Object.assign(person, { presence: "here", misses: 0, planNote: null, offer: null });
  return makeMove(draft, play, {
    seat,
    move: move.value,
    id: request.id,
    by: null,
    seen: request.seen,
  });
}

interface NewMove {
  readonly seat: Seat;
  readonly move: object;
  /** `null` where the table moves for the seat. */
  readonly id: string | null;
  readonly by: MadeBy | null;
  /** How many moves its player had been shown, if that is not all of them. */
  readonly seen?: number;
}

/** Applies a move and logs it. */
export function makeMove(
  draft: Draft,
  play: Play,
  { seat, move, id, by, seen = play.moveCount }: NewMove,
): Refusal | void {
  const { game, now } = draft;
  const applied = game.apply(play.state, seat, move);
  if (!applied.ok) return applied;
  const { state, event } = applied.value;
  const [n, notation] = [play.moveCount, game.print(move)];
  const seal = game.isSealed?.(event) ? sealOf(draft.table.seed, n, seat, notation) : null;
  const inPerson = play.lastInPerson ?? lastMovesInPerson(draft);
  const shown = seen < n ? Math.max(inPerson[seat], seen - 1) : n;
  play.lastInPerson = by === null ? inPerson.with(seat, shown) : inPerson;
  draft.moves.push({ n, seat, move: notation, id, by, at: now, seal, event });
  play.state = state;
  play.moveCount++;
  const stillMissed =
    id === null && turnOf(draft.table, seat)?.missed === true && game.keepsTurn(event);
  passTurns(draft, play, { seat, stillMissed });
  if (play.turns.length > 0 && play.moveCount >= LIMITS.movesAGame)
    endPlay(draft, play, { reason: "move-limit" });
}

function lastMovesInPerson(draft: Draft): number[] {
  const moves = movesSince(draft, 0);
  return draft.table.seats.map(
    (_, seat) => moves.findLast((move) => move.seat === seat && move.by === null)?.n ?? -1,
  );
}
