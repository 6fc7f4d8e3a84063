import type { MiddlewareHandler } from "hono";
import { refuse } from "../../shared/refusal.ts";
import type { Bound } from "../env.ts";
import { bearerIn } from "../identity/session.ts";
import * as m from "../messages.ts";
import { Refused } from "./refusals.ts";

/** A browser sends the cookie wherever a page tells it to, so other sites' pages are turned away. */
export const sameOriginOnly: MiddlewareHandler<Bound> = async (c, next) => {
  const origin = c.req.header("Origin");
  if (origin !== undefined && !bearerIn(c) && origin !== new URL(c.req.url).origin) {
    throw new Refused(refuse("foreign-origin", m.foreignOrigin));
  }
  await next();
};

const HEADERS = Object.entries({
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
});

/** `_headers` covers only static files, so the API's answers get their own, and the time. */
export const safetyHeaders: MiddlewareHandler<Bound> = async (c, next) => {
  await next();
  if (c.res.status === 101) return;
  for (const [name, value] of HEADERS) c.header(name, value);
  c.header("Server-Time", String(Date.now()));
};
