import type { Seat, Viewer } from "../../shared/game.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { type HeldMove, keepMove, keptMove, replaceMove, SEAT_LOST } from "../offline/outbox.ts";
import { postMove, requestId } from "./api.ts";
import { isPassing, NOT_SIGNED_IN } from "./http.ts";
import type { LiveSocket } from "./live-socket.ts";
import { askForBackgroundSync, attend } from "./postman.ts";
import { createRetry } from "./retry.ts";

const ANSWER_MS = 3000;

export type Delivery =
  | { phase: "idle" }
  | { phase: "pending"; move: string }
  | { phase: "saved" }
  | { phase: "refused"; message: string };

export interface MoveSender {
  send(move: string, seen: number, seat: Seat): void;
  /** Takes up what the outbox has for this table: an unanswered move, or word of a refused one. */
  resume(you: Viewer): Promise<void>;
  /** Sends the unanswered move again, if there is one. */
  resend(): Promise<void>;
  settle(id: string, outcome: Delivery): void;
  /** Leaves an unanswered move to the outbox. */
  close(): void;
}

export interface SenderListener {
  onDelivery(delivery: Delivery): void;
  onSnapshot(snapshot: Snapshot): void;
}

/** Holds one move at a time, and sends it under the same id until the server answers. */
export function createMoveSender(
  table: string,
  socket: LiveSocket,
  listener: SenderListener,
): MoveSender {
  const retry = createRetry(resend);
  let unanswered: HeldMove | null = null;
  let posting: HeldMove | null = null;
  let overdue: number | undefined;
  let leave: (() => void) | undefined;
  let closed = false;

  function hold(held: HeldMove): void {
    unanswered = held;
    listener.onDelivery({ phase: "pending", move: held.request.move });
  }

  async function resend(): Promise<void> {
    const held = unanswered;
    if (!held || held === posting) return;
    clearTimeout(overdue);
    posting = held;
    const result = await postMove(table, held.request);
    if (held === posting) posting = null;
    if (held !== unanswered) return;
    if (result.ok) {
      listener.onSnapshot(result.value);
      settle(held.id, { phase: "saved" });
    } else if (isPassing(result) || result.code === NOT_SIGNED_IN) {
      // What becomes of a signed-out player's move is for the session to decide.
      retry.later();
      void askForBackgroundSync();
    } else settle(held.id, { phase: "refused", message: result.message });
  }

  function settle(id: string, outcome: Delivery): void {
    if (id !== unanswered?.id) return;
    void replaceMove(unanswered, null);
    stop();
    listener.onDelivery(outcome);
  }

  /** A link can be dead for many seconds before a request fails, and the page may be gone by then. */
  function leaveToBackground(): void {
    if (unanswered) void askForBackgroundSync();
  }

  function stop(): void {
    unanswered = null;
    clearTimeout(overdue);
    retry.reset();
  }

  document.addEventListener("visibilitychange", leaveToBackground);
  return {
    send(move, seen, seat) {
      if (unanswered) return;
      const request = { id: requestId(), seen, move };
      const held: HeldMove = { phase: "held", id: request.id, table, seat, request };
      hold(held);
      void keepMove(held);
      if (!socket.send({ type: "move", ...request })) return void resend();
      overdue = setTimeout(() => {
        socket.check();
        void resend();
      }, ANSWER_MS);
    },
    async resume(you) {
      leave ??= attend(table);
      const kept = await keptMove(table);
      if (!kept || unanswered || closed) return;
      if (kept.phase === "held" && kept.seat === you) {
        hold(kept);
        return resend();
      }
      if (kept.phase === "held" && kept.seatDueBy) return;
      const message = kept.phase === "lost" ? kept.reason : SEAT_LOST;
      listener.onDelivery({ phase: "refused", message });
      await replaceMove(kept, null);
    },
    resend,
    settle,
    close() {
      closed = true;
      document.removeEventListener("visibilitychange", leaveToBackground);
      leaveToBackground();
      stop();
      leave?.();
    },
  };
}
