import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { refuse } from "../../shared/refusal.ts";
import type { Bound } from "../env.ts";
import { isBotCalling } from "../identity/session.ts";
import * as m from "../messages.ts";
import { Refused } from "./refusals.ts";

/** All that a bot's token opens. A new route is closed to bots until it is listed here. */
const OPEN_TO_BOTS: ReadonlySet<string> = new Set([
  "GET /api/health",
  "GET /api/openapi.json",
  "GET /api/me",
  "GET /api/me/live",
  "GET /api/games/:id",
  "GET /api/games/:id/live",
  "GET /api/games/:id/past",
  "GET /api/games/:id/record",
  "POST /api/games/:id/moves",
  "POST /api/games/:id/plan",
  "POST /api/games/:id/return",
  "POST /api/games/:id/resign",
]);

export const botsOnlyPlay: MiddlewareHandler<Bound> = async (c, next) => {
  if (isBotCalling(c)) {
    // Middleware is listed under the method ALL.
    const routes = matchedRoutes(c).filter(({ method }) => method !== "ALL");
    const isOpen =
      routes.length > 0 &&
      routes.every(({ method, path }) => OPEN_TO_BOTS.has(`${method} ${path}`));
    if (!isOpen) throw new Refused(refuse("bots-only-play", m.botsOnlyPlay));
  }
  await next();
};
