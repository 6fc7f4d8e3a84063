import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import { checkVapid } from "../support/vapid.ts";

/** Firefox's acknowledgement of a message that it decrypted and handed to the service worker. */
export const DELIVERED = 100;

/**
 * A push service on loopback that speaks Mozilla's protocol to the browser. Like the real one, it
 * never learns the keys, and passes each message on unread.
 */
export class MozillaPush {
  origin = "";
  /** The code with which the browser answered each message. */
  readonly acknowledgements: number[] = [];
  #channels = new Map<string, { socket: WebSocket; serverKey: string }>();
  #faults: unknown[] = [];
  #http = createServer((request, response) => {
    this.#forward(request).then(
      (status) => response.writeHead(status).end(),
      (fault) => {
        this.#faults.push(fault);
        response.writeHead(400).end();
      },
    );
  });
  #sockets = new WebSocketServer({ server: this.#http }).on("connection", (socket) => {
    socket.on("message", (text) => this.#answer(socket, String(text)));
  });

  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  /** The preferences that make Firefox use this service. */
  get preferences() {
    return {
      "dom.push.serverURL": this.origin.replace("http", "ws"),
      "dom.push.testing.allowInsecureServerURL": true,
      "dom.push.connection.enabled": true,
    };
  }

  /** Fails if any push was one that the real service would have refused. */
  close() {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#http.close().closeAllConnections();
    if (this.#faults.length > 0) throw new AggregateError(this.#faults, "A push was refused.");
  }

  #answer(socket: WebSocket, text: string) {
    const { messageType, channelID, key, updates } = JSON.parse(text);
    const reply = (fields: object) =>
      socket.send(JSON.stringify({ messageType, status: 200, ...fields }));
    if (messageType === "hello") {
      reply({ uaid: randomUUID().replaceAll("-", ""), use_webpush: true });
    } else if (messageType === "register") {
      this.#channels.set(channelID, { socket, serverKey: key.replaceAll("=", "") });
      reply({ channelID, pushEndpoint: `${this.origin}/${channelID}` });
    } else if (messageType === "ack") {
      for (const { code } of updates) this.acknowledgements.push(code);
    }
  }

  async #forward(request: IncomingMessage) {
    const channelID = request.url?.slice(1) ?? "";
    const channel = this.#channels.get(channelID);
    if (!channel) return 404;
    checkVapid(request.headers.authorization ?? "", channel.serverKey, this.origin);
    const message = {
      messageType: "notification",
      channelID,
      version: randomUUID(),
      data: (await buffer(request)).toString("base64url"),
      headers: { encoding: request.headers["content-encoding"] },
    };
    channel.socket.send(JSON.stringify(message));
    return 201;
  }
}
