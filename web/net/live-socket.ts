import { patched } from "../../shared/protocol/patch.ts";
import type { Entry, Scene } from "../../shared/protocol/snapshot.ts";
import type { ClientMessage, ServerMessage } from "../../shared/protocol/socket.ts";
import { createRetry } from "./retry.ts";

const GREETING_MS = 10_000;
const PONG_MS = 4000;
/** The close code of a table that no longer exists. */
const GONE = 4404;

export interface SocketListener {
  address(): string;
  onScene(scene: Scene, log: Entry[], saved?: string): void;
  onRefused(id: string | null, message: string): void;
  onLive(live: boolean): void;
  onGone(): void;
}

export interface LiveSocket {
  /** Replaces the connection, if there is one. */
  connect(): void;
  /** Says whether the message left; that is no promise that it arrived. */
  send(message: ClientMessage): boolean;
  /** Replaces a connection that does not answer: a dead one can look open for minutes. */
  check(): void;
  close(): void;
}

/** A table's socket, which turns patches back into scenes and reconnects until it is closed. */
export function createLiveSocket(listener: SocketListener): LiveSocket {
  let socket: WebSocket | null = null;
  let scene: Scene | null = null;
  let silence: number | undefined;
  const retry = createRetry(connect);

  function connect(): void {
    drop();
    const opened = new WebSocket(listener.address());
    socket = opened;
    opened.addEventListener("message", (event) => socket === opened && receive(event.data));
    opened.addEventListener("close", ({ code }) => {
      if (socket !== opened) return;
      if (code !== GONE) return lose();
      drop();
      listener.onGone();
    });
    expectWordWithin(GREETING_MS);
  }

  function receive(text: string): void {
    clearTimeout(silence);
    if (text === "pong") return;
    const message: ServerMessage = JSON.parse(text);
    if (message.type === "snapshot") {
      scene = message.scene;
      retry.reset();
      listener.onScene(scene, message.log);
      listener.onLive(true);
    } else if (message.type === "update" && scene) {
      scene = patched(scene, message.patch);
      listener.onScene(scene, message.log, message.saved);
    } else if (message.type === "refused") {
      listener.onRefused(message.id, message.error.message);
    }
  }

  function expectWordWithin(milliseconds: number): void {
    clearTimeout(silence);
    silence = setTimeout(lose, milliseconds);
  }

  function drop(): void {
    const old = socket;
    socket = null;
    scene = null;
    clearTimeout(silence);
    old?.close();
  }

  function lose(): void {
    drop();
    listener.onLive(false);
    retry.later();
  }

  function sendText(text: string): boolean {
    if (!scene || socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    return true;
  }

  return {
    connect,
    send: (message) => sendText(JSON.stringify(message)),
    check() {
      if (sendText("ping")) return expectWordWithin(PONG_MS);
      if (socket) return;
      retry.reset();
      connect();
    },
    close() {
      retry.reset();
      drop();
    },
  };
}
