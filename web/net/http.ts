import { hc } from "hono/client";
import type { ErrorBody } from "../../shared/protocol/snapshot.ts";
import { ok, type Refusal, refuse, type Result } from "../../shared/refusal.ts";
import type { App } from "../../worker/app.ts";

const PATIENCE_MS = 15_000;
const UNREACHABLE = refuse(
  "unreachable",
  "Longline is out of reach. Check your connection and try again.",
);
const BUSY = refuse("busy", "Longline could not answer just now. Try again in a moment.");

export const NOT_SIGNED_IN = "not-signed-in";

let anonymous = false;
let signedOut: (() => void) | undefined;

/** Calls `listener` whenever the server answers that it does not know this device. */
export function onSignedOut(listener: () => void): void {
  signedOut = listener;
}

/**
 * A table believes a signed-out device's cookie until word reaches it, so that device leaves it
 * out to be shown a spectator's view. Says whether this changed anything.
 */
export function lookAnonymously(wanted: boolean): boolean {
  const changed = anonymous !== wanted;
  anonymous = wanted;
  return changed;
}

function credentialsFor(input: RequestInfo | URL, init?: RequestInit): RequestCredentials {
  const looking =
    init?.method === "GET" && typeof input === "string" && input.includes("/api/games/");
  return anonymous && looking ? "omit" : "same-origin";
}

export const { api } = hc<App>(location.origin, {
  fetch: (input: RequestInfo | URL, init?: RequestInit) =>
    fetch(input, {
      ...init,
      credentials: credentialsFor(input, init),
      signal: AbortSignal.timeout(PATIENCE_MS),
    }),
});

/** Whether the same request may well succeed later. */
export function isPassing(refusal: Refusal): boolean {
  return [UNREACHABLE.code, BUSY.code, "rate-limited", "internal"].includes(refusal.code);
}

export interface Reply<T> {
  readonly ok: boolean;
  readonly status: number;
  json(): Promise<T>;
}

function isErrorBody(body: unknown): body is ErrorBody {
  return typeof body === "object" && body !== null && "error" in body;
}

async function refusalOf(reply: Reply<unknown>): Promise<Refusal> {
  if (reply.status >= 500) return BUSY;
  if (reply.status === 401) signedOut?.();
  const body = await reply.json();
  return isErrorBody(body) ? refuse(body.error.code, body.error.message) : BUSY;
}

export async function answer<T>(request: Promise<Reply<T | ErrorBody>>): Promise<Result<T>> {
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
export async function done(request: Promise<Reply<unknown>>): Promise<Result<null>> {
  try {
    const reply = await request;
    return reply.ok ? ok(null) : await refusalOf(reply);
  } catch {
    return UNREACHABLE;
  }
}

export function socketUrl(path: string): string {
  return location.origin.replace("http", "ws") + path;
}
