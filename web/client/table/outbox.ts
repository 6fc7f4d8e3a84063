import type { Seat, Viewer } from "../../../shared/game.ts";
import type { MoveRequest } from "../../../shared/protocol/requests.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import type { Http } from "../http.ts";
import { createState, createTimer, type Scope } from "../scope.ts";
import { type HeldMove, keptMoves, replaceMove, sendMove, settleMove } from "./send-move.ts";

export type Outcome = { phase: "saved" } | { phase: "refused"; message: string };

/** A table on show, which hears what becomes of its own moves. */
export interface Recipient {
  seat(): Viewer;
  onSnapshot(snapshot: Snapshot): void;
  onOutcome(outcome: Outcome): void;
}

export interface Outbox {
  /** The moves that the server has not answered. */
  held(): readonly HeldMove[];
  /** Keeps a move until it is answered. Says no if its table already has one. */
  hold(table: string, seat: Seat, request: MoveRequest): boolean;
  /** Takes the answer that a socket brought. */
  settle(id: string, refusal?: Refusal): Promise<void>;
  /** Posts every held move, whichever tab made it, and tells of those that were refused. */
  flush(): Promise<void>;
}

export function createOutbox(
  scope: Scope,
  http: Http,
  recipientFor: (table: string) => Recipient | undefined,
  onLost: (reasons: string[]) => void,
): Outbox {
  const { outbox } = scope;
  const held = createState<readonly HeldMove[]>([]);
  const timer = createTimer(scope);
  const posting = new Set<string>();
  /** A reading of the database may be older than an answer. */
  const answered = new Set<string>();
  const stored = new Set<string>();

  /** A move that has left the database was sent by another. One that never got there still waits. */
  async function load(): Promise<void> {
    const kept = (await keptMoves(outbox)).filter((move) => move.phase === "held");
    // A table on show keeps its move, to hear the answer for itself.
    const ours = held.latest().filter(({ id, table }) => !stored.has(id) || recipientFor(table));
    const moves = new Map([...ours, ...kept].map((move) => [move.id, move]));
    for (const { id } of kept) stored.add(id);
    held.set([...moves.values()].filter(({ id }) => !answered.has(id)));
  }

  async function post(move: HeldMove): Promise<void> {
    if (posting.has(move.id)) return;
    posting.add(move.id);
    const seated = recipientFor(move.table)?.seat() === move.seat;
    const result = await sendMove(http, scope, move, seated);
    posting.delete(move.id);
    if (scope.ended() || answered.has(move.id)) return;
    if (!result) {
      timer.retry(flush);
      return scope.syncInBackground();
    }
    if (result.ok) recipientFor(move.table)?.onSnapshot(result.value);
    await settle(move.id, result.ok ? undefined : result);
  }

  async function settle(id: string, refusal?: Refusal): Promise<void> {
    const move = held.latest().find((one) => one.id === id);
    if (!move) return;
    answered.add(id);
    held.set(held.latest().filter((one) => one !== move));
    if (held.latest().length === 0) timer.clear();
    const recipient = recipientFor(move.table);
    recipient?.onOutcome(
      refusal ? { phase: "refused", message: refusal.message } : { phase: "saved" },
    );
    await settleMove(outbox, move, recipient ? undefined : refusal);
  }

  /** The player hears of a lost move once wherever they are, and again at its table. */
  async function tellOfLost(): Promise<void> {
    const lost = (await keptMoves(outbox)).filter((move) => move.phase === "lost");
    if (scope.ended()) return;
    const reasons = [];
    for (const move of lost) {
      const recipient = recipientFor(move.table);
      if (recipient) {
        recipient.onOutcome({ phase: "refused", message: move.reason });
        void replaceMove(outbox, move);
      } else if (!move.told && scope.isVisible()) {
        reasons.push(move.reason);
        void replaceMove(outbox, move, { ...move, told: true });
      }
    }
    if (reasons.length > 0) onLost(reasons);
  }

  async function flush(): Promise<void> {
    await load();
    if (scope.ended()) return;
    await Promise.all(held.latest().map(post));
    await tellOfLost();
  }

  // A link can be dead for many seconds before a request fails, and the page may be gone by then.
  scope.on("visibility", () => held.latest().length > 0 && scope.syncInBackground());

  return {
    held: held.read,
    hold(table, seat, request) {
      if (held.latest().some((move) => move.table === table && move.seat === seat)) return false;
      const move: HeldMove = { phase: "held", id: request.id, table, seat, request };
      held.set([...held.latest(), move]);
      void outbox.update(table, () => move);
      return true;
    },
    settle,
    flush,
  };
}
