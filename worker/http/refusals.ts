import type { ErrorBody } from "../../shared/protocol/snapshot.ts";
import { refuse, type Refusal, type Result } from "../../shared/refusal.ts";
import { MINUTE, quotaReturnsAt, SECOND, spanInWords } from "../../shared/time.ts";
import * as m from "../messages.ts";
import { answerIn } from "../language.ts";

export const NO_SUCH_GAME = refuse("no-such-game", m.noSuchGame);
export const NOT_SIGNED_IN = refuse("not-signed-in", m.notSignedIn);
export const BUSY = refuse("busy", m.busy);
export const RATE_LIMITED = refuse("rate-limited", m.rateLimited);

/** Any other code is against the rules or stale, and gets 409. */
const STATUS: Readonly<Record<string, number>> = {
  malformed: 400,
  "bad-night": 400,
  "bad-notation": 400,
  "bad-options": 400,
  "bad-pace": 400,
  "bad-date": 400,
  "bad-plan": 400,
  "bad-seats": 400,
  "bad-endpoint": 400,
  "bad-webhook": 400,
  "service-needed": 400,
  "no-such-seat": 400,
  "unknown-game": 400,
  "not-signed-in": 401,
  "wrong-code": 403,
  "wrong-link": 403,
  "wrong-passkey": 403,
  "already-seated": 403,
  "not-seated": 403,
  "not-host": 403,
  "not-member": 403,
  "not-organiser": 403,
  "bots-only-play": 403,
  barred: 403,
  "kept-out": 403,
  stranger: 403,
  "foreign-origin": 403,
  "no-such-game": 404,
  "no-such-bot": 404,
  "no-such-club": 404,
  "no-such-member": 404,
  "no-such-season": 404,
  "no-such-device": 404,
  "no-mail": 404,
  "no-night": 404,
  "no-open-tables": 404,
  "not-found": 404,
  "too-large": 413,
  "rate-limited": 429,
  "too-many-sockets": 429,
  internal: 500,
  "not-configured": 503,
  "quota-spent": 503,
  updating: 503,
};

const WAITS: Readonly<Record<string, (() => number) | undefined>> = {
  "quota-spent": untilQuotaReturns,
  updating: () => 5 * SECOND,
};

function untilQuotaReturns(): number {
  return quotaReturnsAt(Date.now()) - Date.now();
}

/** What to tell a caller of an error. The platform's own have no class or code, only these words. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const text = String(error);
  if (/Exceeded allowed .*free tier/i.test(text))
    return refuse("quota-spent", () => m.quotaSpent({ wait: spanInWords(untilQuotaReturns()) }));
  const isUpdating = /does not implement the method|because its code was updated/.test(text);
  return isUpdating ? refuse("updating", m.updating) : refuse("internal", m.internal);
}

export function refusalResponse(refusal: Refusal, language?: string): Response {
  const { code, message } = answerIn(language, () => refusal);
  const status = STATUS[code] ?? 409;
  const wait = status === 429 ? MINUTE : WAITS[code]?.();
  return Response.json({ error: { code, message } } satisfies ErrorBody, {
    status,
    headers: wait ? { "Retry-After": `${Math.ceil(wait / SECOND)}` } : {},
  });
}

/** Carries a refusal from a route to the app's one error boundary. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result);
  return result.value;
}
