import { createRetry } from "./retry.ts";

const GREETING_MS = 10_000;
const PONG_MS = 4000;

export interface LastingListener {
  address(): string;
  /** The server has spoken on a new connection. Whatever it sent before that may have been missed. */
  onLive(): void;
  onText(text: string): void;
}

export interface LastingSocket {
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
    opened.addEventListener("open", () => opened.send("ping"));
    opened.addEventListener("message", (event) => socket === opened && receive(event.data));
    opened.addEventListener("close", () => socket === opened && lose());
    expectWordWithin(GREETING_MS);
  }

  function receive(text: string): void {
    clearTimeout(silence);
    if (!live) {
      live = true;
      retry.reset();
      listener.onLive();
    }
    if (text !== "pong") listener.onText(text);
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
    retry.later();
  }

  return {
    check() {
      if (live) {
        socket?.send("ping");
        expectWordWithin(PONG_MS);
      } else if (!socket) {
        retry.reset();
        connect();
      }
    },
    close() {
      retry.reset();
      drop();
    },
  };
}
