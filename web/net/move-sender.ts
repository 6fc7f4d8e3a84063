import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { recall, remember } from "../storage.ts";
import { postMove, requestId } from "./api.ts";
import { isPassing } from "./http.ts";
import type { LiveSocket } from "./live-socket.ts";
import { createRetry } from "./retry.ts";

const ANSWER_MS = 3000;

export type Delivery =
  | { phase: "idle" }
  | { phase: "pending"; move: string }
  | { phase: "saved" }
  | { phase: "refused"; message: string };

export interface MoveSender {
  send(move: string, seen: number): void;
  /** Takes up a move that was still unanswered when the page was last closed. */
  resume(): void;
  /** Sends the unanswered move again, if there is one. */
  resend(): Promise<void>;
  settle(id: string, outcome: Delivery): void;
  stop(): void;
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
  const key = `pending:${table}`;
  const retry = createRetry(resend);
  let unanswered: MoveRequest | null = null;
  let posting: MoveRequest | null = null;
  let overdue: number | undefined;

  function hold(request: MoveRequest): void {
    unanswered = request;
    remember(key, `${request.id}\n${request.seen}\n${request.move}`);
    listener.onDelivery({ phase: "pending", move: request.move });
  }

  async function resend(): Promise<void> {
    const request = unanswered;
    if (!request || request === posting) return;
    clearTimeout(overdue);
    posting = request;
    const result = await postMove(table, request);
    if (request === posting) posting = null;
    if (request !== unanswered) return;
    if (result.ok) {
      listener.onSnapshot(result.value);
      settle(request.id, { phase: "saved" });
    } else if (isPassing(result)) retry.later();
    else settle(request.id, { phase: "refused", message: result.message });
  }

  function settle(id: string, outcome: Delivery): void {
    if (id !== unanswered?.id) return;
    stop();
    remember(key, null);
    listener.onDelivery(outcome);
  }

  function stop(): void {
    unanswered = null;
    clearTimeout(overdue);
    retry.reset();
  }

  return {
    send(move, seen) {
      if (unanswered) return;
      const request = { id: requestId(), seen, move };
      hold(request);
      if (!socket.send({ type: "move", ...request })) return void resend();
      overdue = setTimeout(() => {
        socket.check();
        void resend();
      }, ANSWER_MS);
    },
    resume() {
      const [id, seen, move] = recall(key)?.split("\n") ?? [];
      if (!move || unanswered) return;
      hold({ id, seen: Number(seen), move });
      void resend();
    },
    resend,
    settle,
    stop,
  };
}
