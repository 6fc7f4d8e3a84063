import type { ErrorBody } from "../../shared/protocol/snapshot.ts";
import { ok, type Refusal, refuse, type Result } from "../../shared/refusal.ts";
import { quotaReturnsAt, spanInWords } from "../../shared/time.ts";
import { language } from "../../shared/wording/language.ts";
import * as m from "./messages.ts";
import type { Platform } from "./platform.ts";

const PATIENCE_MS = 15_000;
const UNREACHABLE = refuse("unreachable", m.unreachable);
const BUSY = refuse("busy", m.busy);

const QUOTA_SPENT = "quota-spent";
/** Once the Worker's own requests are spent, Cloudflare answers for it, with its error 1027. */
const SAYS_QUOTA_SPENT = /"quota-spent"|\b1027\b/;

export const NOT_SIGNED_IN = "not-signed-in";

/** Whether the same request may well succeed later. */
export function isPassing({ code }: Pick<Refusal, "code">): boolean {
  return [
    UNREACHABLE.code,
    BUSY.code,
    QUOTA_SPENT,
    "rate-limited",
    "internal",
    "updating",
  ].includes(code);
}

/** A name for a request, under which it can safely be sent again. */
export function requestId(): string {
  // `randomUUID` is missing over plain HTTP, as on a home network.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export type Answer<T> = Promise<Result<T>>;

export interface Http {
  /** Never throws: a network that fails is one more refusal. */
  request<T>(method: string, path: string, json?: unknown): Answer<T>;
  /** The time by the server's clock. */
  now(): number;
}

interface Caller {
  /** A table believes a signed-out device's cookie until word reaches it, so it is left out. */
  isAnonymous(): boolean;
  onUnknown(): void;
  /** The site can do no more until this time. */
  onQuotaSpent(until: number): void;
  onSuccess(method: string): void;
}

export function createHttp(platform: Pick<Platform, "fetch" | "now">, caller?: Caller): Http {
  let clockError = 0;
  const now = (): number => platform.now() - clockError;

  /** The server read its clock while the request was away, so only an error beyond that is mended. */
  function setClock(reply: Response, sentAt: number): void {
    const time = Number(reply.headers.get("Server-Time"));
    if (time) clockError = Math.min(Math.max(clockError, sentAt - time), platform.now() - time);
  }

  async function request<T>(method: string, path: string, json?: unknown): Answer<T> {
    const looking = method === "GET" && path.startsWith("/api/games/");
    const sentAt = platform.now();
    try {
      const reply = await platform.fetch(path, {
        method,
        headers: {
          "Accept-Language": language().tag,
          ...(json !== undefined && { "Content-Type": "application/json" }),
        },
        body: JSON.stringify(json),
        credentials: looking && caller?.isAnonymous() ? "omit" : "same-origin",
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      setClock(reply, sentAt);
      const text = await reply.text();
      if (reply.status >= 429 && SAYS_QUOTA_SPENT.test(text)) {
        const until = quotaReturnsAt(now());
        caller?.onQuotaSpent(until);
        return refuse(QUOTA_SPENT, m.quotaSpent({ wait: spanInWords(until - now()) }));
      }
      if (reply.status >= 500) return BUSY;
      if (reply.ok) caller?.onSuccess(method);
      if (reply.status === 401) caller?.onUnknown();
      const body = reply.status === 204 ? null : JSON.parse(text);
      if (reply.ok) return ok(body);
      const { error }: Partial<ErrorBody> = body;
      return error ? refuse(error.code, error.message) : BUSY;
    } catch {
      return UNREACHABLE;
    }
  }

  return { request, now };
}
