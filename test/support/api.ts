import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { GAMES } from "../../shared/games/index.ts";
import type { Subscription } from "../../shared/protocol/requests.ts";
import { HomeSchema, SnapshotSchema } from "../../shared/protocol/snapshot.ts";

/** One person using the HTTP API. Every method but `request` throws on a refusal. */
export class Client {
  readonly origin: string;
  readonly token: string | null;

  constructor(origin: string, token: string | null = null) {
    this.origin = origin;
    this.token = token;
  }

  static async signUp(origin: string, name: string) {
    const answer = await new Client(origin).call("POST", "/api/me", { name });
    return new Client(origin, v.parse(v.object({ token: v.string() }), answer).token);
  }

  request(method: string, path: string, body?: unknown) {
    // A kept connection would fail the first request after a restart.
    const headers = new Headers({ connection: "close" });
    if (this.token) headers.set("authorization", `Bearer ${this.token}`);
    if (body !== undefined) headers.set("content-type", "application/json");
    return fetch(this.origin + path, { method, headers, body: JSON.stringify(body) });
  }

  async call(method: string, path: string, body?: unknown): Promise<unknown> {
    const response = await this.request(method, path, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : null;
  }

  async home() {
    return v.parse(HomeSchema, await this.call("GET", "/api/me"));
  }

  async pushKey() {
    const answer = await this.call("GET", "/api/push-key");
    return v.parse(v.object({ publicKey: v.string() }), answer).publicKey;
  }

  async subscribe(subscription: Subscription) {
    await this.call("PUT", "/api/me/push", subscription);
  }

  /** By default, the smallest table of the first game. */
  create(settings: object = {}) {
    const [{ id, seatCounts }] = GAMES;
    const [seats] = seatCounts;
    return this.#snapshot("POST", "", { game: id, seats, ...settings });
  }

  join(id: string, seat?: number) {
    return this.#snapshot("POST", `/${id}/join`, { seat });
  }

  addBot(id: string) {
    return this.#snapshot("POST", `/${id}/bots`, {});
  }

  look(id: string) {
    return this.#snapshot("GET", `/${id}`);
  }

  /** Moves on the current position. */
  async move(id: string, move: string) {
    const { moveCount } = await this.look(id);
    return this.#snapshot("POST", `/${id}/moves`, { id: randomUUID(), seen: moveCount, move });
  }

  async #snapshot(method: string, path: string, body?: unknown) {
    return v.parse(SnapshotSchema, await this.call(method, `/api/games${path}`, body));
  }
}
