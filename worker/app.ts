import { Hono } from "hono";
import { refuse } from "../shared/refusal.ts";
import type { Bound } from "./http/context.ts";
import { neverCached, sameOriginOnly } from "./http/guards.ts";
import { refusalResponse, Refused } from "./http/refusals.ts";
import { logFailure } from "./log.ts";
import { accountRoutes } from "./routes/account.ts";
import { gamePage } from "./routes/game-page.ts";
import { gameRoutes } from "./routes/games.ts";
import { lobbyRoutes } from "./routes/lobby.ts";
import { meRoutes } from "./routes/me.ts";
import { notificationRoutes } from "./routes/notifications.ts";
import { signInRoutes } from "./routes/sign-in.ts";
import { talkRoutes } from "./routes/talk.ts";

export const app = new Hono<Bound>()
  .use("/api/*", neverCached, sameOriginOnly)
  .get("/api/push-key", (c) => c.json({ publicKey: c.env.VAPID_PUBLIC_KEY }))
  .route("/api/me", meRoutes)
  .route("/api/me", accountRoutes)
  .route("/api/me", notificationRoutes)
  .route("/api/sign-in", signInRoutes)
  .route("/api/games", gameRoutes)
  .route("/api/games", lobbyRoutes)
  .route("/api/games", talkRoutes);

app.route("/g", gamePage);

app.notFound(() => refusalResponse(refuse("not-found", "There is nothing at this address.")));

app.onError((error) => {
  if (error instanceof Refused) return refusalResponse(error.refusal);
  logFailure("request-failed", error);
  return refusalResponse(refuse("internal", "Something went wrong on our side. Try again."));
});

export type App = typeof app;
