import { hc } from "hono/client";
import type { BotLevel, Seat } from "../../shared/game.ts";
import type { MoveRequest, NewGame, Subscription } from "../../shared/protocol/requests.ts";
import type { ErrorBody, Home, Snapshot } from "../../shared/protocol/snapshot.ts";
import { ok, type Refusal, refuse, type Result } from "../../shared/refusal.ts";
import type { App } from "../../worker/app.ts";

const PATIENCE_MS = 15_000;
const UNREACHABLE = refuse(
  "unreachable",
  "Longline is out of reach. Check your connection and try again.",
);
const BUSY = refuse("busy", "Longline could not answer just now. Try again in a moment.");

const { api } = hc<App>(location.origin, {
  fetch: (input: RequestInfo | URL, init?: RequestInit) =>
    fetch(input, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
});
const table = api.games[":id"];

/** Whether the same request may well succeed later. */
export function isPassing(refusal: Refusal): boolean {
  return refusal === UNREACHABLE || refusal === BUSY;
}

interface Reply<T> {
  readonly ok: boolean;
  readonly status: number;
  json(): Promise<T>;
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "error" in body;
}

async function refusalOf(reply: Reply<unknown>): Promise<Refusal> {
  if (reply.status >= 500 || reply.status === 429) return BUSY;
  const body = await reply.json();
  return isErrorBody(body) ? refuse(body.error.code, body.error.message) : BUSY;
}

async function answer<T>(request: Promise<Reply<T | ErrorBody>>): Promise<Result<T>> {
  try {
    const reply = await request;
    if (!reply.ok) return await refusalOf(reply);
    const body = await reply.json();
    return isErrorBody(body) ? BUSY : ok(body);
  } catch {
    return UNREACHABLE;
  }
}

/** For a route that answers with no body. */
async function done(request: Promise<Reply<unknown>>): Promise<Result<null>> {
  try {
    const reply = await request;
    return reply.ok ? ok(null) : await refusalOf(reply);
  } catch {
    return UNREACHABLE;
  }
}

export function postName(name: string): Promise<Result<Pick<Home, "player">>> {
  return answer(api.me.$post({ json: { name } }));
}

export function getHome(): Promise<Result<Home>> {
  return answer(api.me.$get());
}

export function getPushKey(): Promise<Result<{ publicKey: string }>> {
  return answer(api["push-key"].$get());
}

export function putSubscription(json: Subscription): Promise<Result<null>> {
  return done(api.me.push.$put({ json }));
}

export type GameRequest = Pick<NewGame, "game" | "seats"> & Partial<NewGame>;

export function postGame(json: GameRequest): Promise<Result<Snapshot>> {
  return answer(api.games.$post({ json }));
}

/** The table, with its log from move `since` on; without `since`, only the last few lines. */
export function getTable(id: string, since?: number): Promise<Result<Snapshot>> {
  return answer(table.$get({ param: { id }, query: { since: since?.toString() } }));
}

/** What each action at a table is sent. Its key is the last part of its route. */
export interface TableActions {
  join: { seat?: Seat };
  bots: { level: BotLevel; seat?: Seat };
  fill: { level: BotLevel };
  swap: { from: Seat; to: Seat };
  resize: { seats: number };
  shuffle: Record<string, never>;
  start: Record<string, never>;
}

/** Indexing the server's own routes makes the compiler check every line of `TableActions`. */
const actions: {
  [A in keyof TableActions]: {
    $post(request: {
      param: { id: string };
      json: TableActions[A];
    }): Promise<Reply<Snapshot | ErrorBody>>;
  };
} = table;

export function postAction<A extends keyof TableActions>(
  id: string,
  action: A,
  json: TableActions[A],
): Promise<Result<Snapshot>> {
  return answer<Snapshot>(actions[action].$post({ param: { id }, json }));
}

export function postMove(id: string, json: MoveRequest): Promise<Result<Snapshot>> {
  return answer(table.moves.$post({ param: { id }, json }));
}

export function socketAddress(id: string, since: number): string {
  return `${location.origin.replace("http", "ws")}/api/games/${id}/live?since=${since}`;
}

export function recordAddress(id: string): string {
  return `/api/games/${id}/record`;
}
