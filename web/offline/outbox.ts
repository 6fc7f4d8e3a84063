import { clear, get, promisifyRequest, set, values } from "idb-keyval";
import type { Seat } from "../../shared/game.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import { openDatabase } from "./database.ts";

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

/** What is left of a move that was refused while its game was not on show. */
export interface LostMove {
  readonly phase: "lost";
  readonly id: string;
  readonly table: string;
  readonly reason: string;
  readonly told: boolean;
}

export type KeptMove = HeldMove | LostMove;

export const SYNC_TAG = "moves";
/** Tables hear of a merge afterwards, from an alarm. */
export const HANDOVER_MS = 30_000;
export const SEAT_LOST = "This device no longer has that seat.";

const outbox = openDatabase("outbox");

export async function keepMove(move: KeptMove): Promise<void> {
  await outbox((store) => set(move.table, move, store));
}

export function keptMove(table: string): Promise<KeptMove | undefined> {
  return outbox((store) => get<KeptMove>(table, store));
}

export async function keptMoves(): Promise<KeptMove[]> {
  return (await outbox((store) => values<KeptMove>(store))) ?? [];
}

/** Removes or replaces a move, unless another tab has dealt with it since it was read. */
export async function replaceMove(move: KeptMove, next: KeptMove | null): Promise<void> {
  await outbox((store) =>
    store("readwrite", (moves) => {
      const reading: IDBRequest<KeptMove | undefined> = moves.get(move.table);
      reading.addEventListener("success", () => {
        if (reading.result?.id !== move.id) return;
        if (!next) moves.delete(move.table);
        else if (reading.result.phase === move.phase) moves.put(next, move.table);
      });
      return promisifyRequest(moves.transaction);
    }),
  );
}

/** Empties the outbox, and gives the moves in it whose fate the player does not know. */
export async function emptyOutbox(): Promise<KeptMove[]> {
  const [moves] = await Promise.all([keptMoves(), outbox(clear)]);
  return moves.filter((move) => move.phase === "held" || !move.told);
}
