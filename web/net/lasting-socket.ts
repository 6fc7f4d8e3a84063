import { SIGNED_OUT, TABLE_CLOSED, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import { createRetry } from "./retry.ts";

const GREETING_MS = 10_000;
const PONG_MS = 4000;

export interface LastingListener {
  /** Whether the server speaks first. If so, a connection is not live until it has. */
  readonly greeted: boolean;
  address(): string;
  onText(text: string): void;
  /** Whatever happened before a connection went live may have been missed. */
  onLive(live: boolean): void;
  onGone(): void;
  /** The server no longer takes the connection's identity. The next may have another. */
  onSignedOut(): void;
}

export interface LastingSocket {
  /** Replaces the connection, if there is one. */
  connect(): void;
  /** Says whether the text left; that is no promise that it arrived. */
  send(text: string): boolean;
  /** Connects, or replaces a connection that does not answer: a dead one can look open for minutes. */
  check(): void;
  close(): void;
}

/** A socket that reconnects until it is closed. Its server answers `ping` with `pong`. */
export function createLastingSocket(listener: LastingListener): LastingSocket {
  let socket: WebSocket | null = null;
  let live = false;
  let silence: number | undefined;
  const retry = createRetry(connect);

  function connect(): void {
    drop();
    const opened = new WebSocket(listener.address());
    socket = opened;
    opened.addEventListener("open", () => socket === opened && !listener.greeted && hear());
    opened.addEventListener("message", (event) => socket === opened && receive(event.data));
    opened.addEventListener("close", ({ code }) => {
      if (socket !== opened) return;
      if (code === SIGNED_OUT) listener.onSignedOut();
      if (code === TOO_MANY_SOCKETS) {
        // Reconnecting would only push another tab out, so this one waits until it is looked at.
        drop();
        return listener.onLive(false);
      }
      if (code !== TABLE_CLOSED) return lose();
      drop();
      listener.onGone();
    });
    expectWordWithin(GREETING_MS);
  }

  function receive(text: string): void {
    const receiving = socket;
    if (text !== "pong") listener.onText(text);
    // The listener may have replaced the connection.
    if (socket === receiving) hear();
  }

  function hear(): void {
    clearTimeout(silence);
    if (live) return;
    live = true;
    retry.reset();
    listener.onLive(true);
  }

  function expectWordWithin(milliseconds: number): void {
    clearTimeout(silence);
    silence = setTimeout(lose, milliseconds);
  }

  function drop(): void {
    const old = socket;
    socket = null;
    live = false;
    clearTimeout(silence);
    old?.close();
  }

  function lose(): void {
    drop();
    listener.onLive(false);
    retry.later();
  }

  function send(text: string): boolean {
    if (!live || socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(text);
    return true;
  }

  return {
    connect,
    send,
    check() {
      if (send("ping")) return expectWordWithin(PONG_MS);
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
