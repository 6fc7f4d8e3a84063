import type { Seat } from "../../../shared/game.ts";
import type { MoveRequest } from "../../../shared/protocol/requests.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { type Refusal, refuse, type Result } from "../../../shared/refusal.ts";
import type { Database } from "../database.ts";
import { type Http, isPassing, NOT_SIGNED_IN } from "../http.ts";
import * as m from "../messages.ts";

export const SYNC_TAG = "moves";
/** Tables hear of a merge afterwards, from an alarm. */
export const HANDOVER_MS = 30_000;

/** A move that the server has not answered. Pages and the service worker share these, one a table. */
export interface HeldMove {
  readonly phase: "held";
  readonly id: string;
  readonly table: string;
  readonly seat: Seat;
  readonly request: MoveRequest;
  /** Set once the player may have changed: until when its seat may yet pass to the new one. */
  readonly seatDueBy?: number;
}

/** What is left of a refused move until its table has shown why. */
interface LostMove {
  readonly phase: "lost";
  readonly id: string;
  readonly table: string;
  /** The refusal as it came: only the server can word it. */
  readonly reason: string;
  readonly told: boolean;
}

export type KeptMove = HeldMove | LostMove;

export async function keptMoves(outbox: Database): Promise<KeptMove[]> {
  return (await outbox.entries<KeptMove>()).map(([, move]) => move);
}

/** Replaces or removes a move, unless another tab has dealt with it since it was read. */
export function replaceMove(outbox: Database, move: KeptMove, next?: KeptMove): Promise<void> {
  return outbox.update<KeptMove>(move.table, (kept) =>
    kept?.id === move.id && (!next || kept.phase === move.phase) ? next : kept,
  );
}

/** Takes an answered move out of the outbox, leaving the reason if it was refused. */
export function settleMove(outbox: Database, move: HeldMove, refusal?: Refusal): Promise<void> {
  const { id, table } = move;
  const reason = refusal?.message;
  return replaceMove(
    outbox,
    move,
    reason ? { phase: "lost", id, table, reason, told: false } : undefined,
  );
}

/**
 * Posts a move, for a page or the service worker. Its id makes a second posting harmless.
 * `null` means that it must be tried again. `seated` is for a page that shows the move's seat.
 */
export async function sendMove(
  { request }: Http,
  device: { readonly outbox: Database; now(): number },
  move: HeldMove,
  seated = false,
): Promise<Result<Snapshot> | null> {
  const path = `/api/games/${move.table}`;
  if (!seated) {
    // The cookie may be another player's by now, and they may sit at the same table.
    const seen = await request<Snapshot>("GET", path);
    if (!seen.ok) return final(seen);
    const { seatDueBy = device.now() + HANDOVER_MS } = move;
    if (seen.value.you === null && device.now() < seatDueBy) {
      await replaceMove(device.outbox, move, { ...move, seatDueBy });
      return null;
    }
    if (seen.value.you !== move.seat) return refuse("seat-lost", m.seatLost);
  }
  return final(await request("POST", `${path}/moves`, move.request));
}

/** What becomes of a signed-out player's move is decided when the player changes. */
function final(result: Result<Snapshot>): Result<Snapshot> | null {
  return !result.ok && (isPassing(result) || result.code === NOT_SIGNED_IN) ? null : result;
}
