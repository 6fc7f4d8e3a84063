import { DurableObject } from "cloudflare:workers";
import type { Env } from "../../../../worker/env.ts";

// wrangler.toml names the other classes too. They are never called.
export * from "../../../../worker/index.ts";

/** The least that a durable game can do: store a move, and relay it to every socket. */
export class Table extends DurableObject {
  override fetch() {
    this.ctx.storage.sql.exec(
      "CREATE TABLE IF NOT EXISTS moves (n INTEGER PRIMARY KEY, move TEXT)",
    );
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_socket: WebSocket, move: string) {
    this.ctx.storage.sql.exec("INSERT INTO moves (move) VALUES (?)", move);
    for (const socket of this.ctx.getWebSockets()) socket.send(move);
  }

  override webSocketClose(socket: WebSocket) {
    socket.close(1000);
  }
}

export default {
  fetch: (request: Request, env: Env) => env.TABLE.getByName(request.url).fetch(request),
};
