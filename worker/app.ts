import { Hono } from "hono";
import { routePath } from "hono/route";
import { refuse } from "../shared/refusal.ts";
import type { Bound } from "./env.ts";
import { botsOnlyPlay } from "./http/bot-access.ts";
import { safetyHeaders, sameOriginOnly } from "./http/guards.ts";
import { refusalFor, refusalResponse, Refused } from "./http/refusals.ts";
import { languageOf } from "./identity/session.ts";
import { logFailure } from "./log.ts";
import * as m from "./messages.ts";
import { accountRoutes } from "./routes/account.ts";
import { botRoutes, botSeatRoutes } from "./routes/bots.ts";
import { clubRoutes } from "./routes/clubs.ts";
import { emailRoutes, unsubscribeRoutes } from "./routes/email.ts";
import { clubPage, gamePage } from "./routes/link-pages.ts";
import { gameRoutes } from "./routes/games.ts";
import { configuredOnly, healthRoutes } from "./routes/health.ts";
import { lobbyRoutes } from "./routes/lobby.ts";
import { meRoutes } from "./routes/me.ts";
import { notificationRoutes } from "./routes/notifications.ts";
import { peopleRoutes } from "./routes/people.ts";
import { queueRoutes } from "./routes/queues.ts";
import { signInRoutes } from "./routes/sign-in.ts";
import { talkRoutes } from "./routes/talk.ts";

export const app = new Hono<Bound>()
  .use("/api/*", safetyHeaders, configuredOnly)
  .use(botsOnlyPlay)
  // A webmail may post this from its own page, and it needs no cookie.
  .route("/api/unsubscribe", unsubscribeRoutes)
  .use("/api/*", sameOriginOnly)
  .get("/api/push-key", (c) => c.json({ publicKey: c.env.VAPID_PUBLIC_KEY }))
  .route("/api/me", meRoutes)
  .route("/api/me", accountRoutes)
  .route("/api/me", notificationRoutes)
  .route("/api", emailRoutes)
  .route("/api", peopleRoutes)
  .route("/api", botRoutes)
  .route("/api", queueRoutes)
  .route("/api/sign-in", signInRoutes)
  .route("/api/clubs", clubRoutes)
  .route("/api/games", gameRoutes)
  .route("/api/games", lobbyRoutes)
  .route("/api/games", botSeatRoutes)
  .route("/api/games", talkRoutes);

app.route("/api/health", healthRoutes);
app.route("/g", gamePage);
app.route("/c", clubPage);

let openApi: string | undefined;
app.get("/api/openapi.json", async (c) => {
  // Imported here, so that no other request pays for starting it.
  const { openApiDocument } = await import("./openapi/document.ts");
  openApi ??= JSON.stringify(openApiDocument(app.routes));
  return c.body(openApi, 200, { "Content-Type": "application/json" });
});

app.notFound(async (c) => refusalResponse(refuse("not-found", m.notFound), await languageOf(c)));

app.onError(async (error, c) => {
  if (!(error instanceof Refused))
    logFailure("request-failed", error, `${c.req.method} ${routePath(c)}`);
  return refusalResponse(refusalFor(error), await languageOf(c));
});

export type App = typeof app;
