import { patched } from "../../../shared/protocol/patch.ts";
import type { MoveRequest } from "../../../shared/protocol/requests.ts";
import type { Advice, Scene } from "../../../shared/protocol/snapshot.ts";
import type { ClientMessage, Greeting, ServerMessage } from "../../../shared/protocol/socket.ts";
import { type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Api } from "../api.ts";
import { isPassing } from "../http.ts";
import { SLOW_MS } from "../saved.ts";
import type { Scope } from "../scope.ts";
import { createSocket, type Socket, type SocketListener } from "../socket.ts";
import { type TableNews } from "./news.ts";
import { createReceipts } from "./receipts.ts";

interface TableListener extends Pick<SocketListener, "onLive" | "onGone" | "onSignedOut"> {
  query(): string;
  onGreeting(greeting: Greeting): void;
  onUpdate(news: TableNews): void;
  /** One of this socket's moves was saved, or refused for good. */
  onAnswer(id: string, refusal?: Refusal): void;
}

interface TableSocket extends Socket {
  /** Says whether the move left. */
  move(request: MoveRequest): boolean;
  acknowledge(rev: number): void;
  /** Asks on the socket, where it costs no request, and by HTTP if that is down or silent. */
  advice(): Promise<Advice | null>;
}

/** Speaks the table's side of the protocol in `shared/protocol/socket.ts`. */
export function createTableSocket(
  scope: Scope,
  api: Api,
  id: string,
  listener: TableListener,
): TableSocket {
  const receipts = createReceipts((rev) => send({ type: "seen", rev }));
  /** Who waits for each request for advice, by its number. */
  const askers: ((advice: Advice | null) => void)[] = [];
  /** Patches apply to the scene as the socket last left it. */
  let scene: Scene;

  const socket = createSocket(scope, {
    ...listener,
    greeted: true,
    path: () => `/api/games/${id}/live?${listener.query()}`,
    onText: (text) => receive(JSON.parse(text)),
    onLive(live) {
      if (live) receipts.answer();
      listener.onLive(live);
    },
  });

  function send(message: ClientMessage): boolean {
    return socket.send(JSON.stringify(message));
  }

  function receive(message: ServerMessage): void {
    if (message.type === "snapshot") {
      scene = message.scene;
      receipts.asked(scene.rev);
      listener.onGreeting(message);
    } else if (message.type === "update") {
      scene = patched(scene, message.patch);
      if (message.notice) receipts.asked(scene.rev);
      listener.onUpdate({ scene, log: message.log });
      if (message.saved) listener.onAnswer(message.saved);
    } else if (message.type === "refused") {
      const refusal = refuse(message.error.code, message.error.message);
      // A move left unanswered is sent again.
      if (message.id && !isPassing(refusal)) listener.onAnswer(message.id, refusal);
    } else if (message.type === "advice") askers[message.n]?.(message.advice);
  }

  async function advice(): Promise<Advice | null> {
    const heard = await new Promise<Advice | null | false>((resolve) => {
      if (send({ type: "advice", n: askers.push(resolve) - 1 }))
        scope.after(SLOW_MS, () => resolve(false));
      else resolve(false);
    });
    if (heard !== false) return heard;
    const fetched = await api.getAdvice(id);
    return fetched.ok ? fetched.value : null;
  }

  return {
    ...socket,
    move: (request) => send({ type: "move", ...request }),
    acknowledge: receipts.shown,
    advice,
  };
}
