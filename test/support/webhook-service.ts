import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A chat service on loopback, which keeps what is posted to it. */
export class WebhookService {
  origin = "";
  readonly posts: { path: string; body: string }[] = [];
  /** Script the service by adding to this: each post takes the first status, or else 204. */
  readonly answers: number[] = [];
  #http = createServer((request, response) => {
    const answer = (body: string) => {
      this.posts.push({ path: request.url ?? "", body });
      response.writeHead(this.answers.shift() ?? 204).end();
    };
    text(request).then(answer, () => response.destroy());
  });

  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  close() {
    this.#http.close().closeAllConnections();
  }
}
