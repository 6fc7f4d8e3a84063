import { SIGNED_OUT, TABLE_CLOSED, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import type { Connection } from "./platform.ts";
import { createTimer, type Scope } from "./scope.ts";

const GREETING_MS = 10_000;
const HEARTBEAT_MS = 25_000;
const PONG_MS = 4000;

export interface SocketListener {
  /** Whether the server speaks first. If so, a connection is not live until it has. */
  readonly greeted: boolean;
  path(): string;
  onText(text: string): void;
  /** Whatever happened before a connection went live may have been missed. */
  onLive(live: boolean): void;
  onGone(): void;
  /** The server no longer takes the connection's identity. The next may have another. */
  onSignedOut(): void;
}

export interface Socket extends Connection {
  /** Replaces the connection, if there is one. */
  connect(): void;
  /** Connects, or replaces a connection that does not answer: a dead one can look open for minutes. */
  check(): void;
}

/** A socket that reconnects until it is closed. Its server answers `ping` with `pong`. */
export function createSocket(scope: Scope, listener: SocketListener): Socket {
  const timer = createTimer(scope);
  let connection: Connection | null = null;
  let live = false;

  function connect(): void {
    drop();
    if (scope.ended()) return;
    const opened = scope.connect(listener.path(), {
      onOpen: () => listener.greeted || hear(),
      onText(text) {
        if (text !== "pong") listener.onText(text);
        // The listener may have replaced the connection.
        if (connection === opened) hear();
      },
      onClose(code) {
        if (code === SIGNED_OUT) listener.onSignedOut();
        if (code !== TABLE_CLOSED && code !== TOO_MANY_SOCKETS) return lose();
        // Reconnecting would only push another tab out, so this one waits until it is looked at.
        close();
        if (code === TABLE_CLOSED) listener.onGone();
        else listener.onLive(false);
      },
    });
    connection = opened;
    timer.set(GREETING_MS, lose);
  }

  function hear(): void {
    timer.clear();
    // A hidden page is checked when it wakes.
    timer.set(HEARTBEAT_MS, () => scope.isVisible() && check());
    if (live) return;
    live = true;
    listener.onLive(true);
  }

  function check(): void {
    if (live) {
      send("ping");
      timer.set(PONG_MS, lose);
    } else if (!connection) {
      timer.clear();
      connect();
    }
  }

  function send(text: string): boolean {
    return live && connection !== null && connection.send(text);
  }

  function drop(): void {
    connection?.close();
    connection = null;
    live = false;
  }

  function lose(): void {
    drop();
    timer.retry(connect);
    listener.onLive(false);
  }

  function close(): void {
    timer.clear();
    drop();
  }

  scope.onEnd(drop);
  return { connect, check, send, close };
}
