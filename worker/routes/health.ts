import { Hono, type MiddlewareHandler } from "hono";
import { refuse } from "../../shared/refusal.ts";
import { SECRET_NAMES } from "../../shared/secrets.ts";
import { type Bound, tableOf } from "../env.ts";
import { Refused } from "../http/refusals.ts";
import * as m from "../messages.ts";
import { vapidAuthorization } from "../push/web-push.ts";
import { siteOf } from "./player-calls.ts";

/** Without this, a missing secret would sign tokens with an empty key, which anyone could forge. */
export const configuredOnly: MiddlewareHandler<Bound> = async (c, next) => {
  const missing = SECRET_NAMES.filter((name) => !c.env[name]?.trim());
  if (missing.length === 0) return next();
  throw new Refused(
    refuse("not-configured", () => m.missingSecrets({ secrets: missing.join(", ") })),
  );
};

export const healthRoutes = new Hono<Bound>().get("/", async (c) => {
  try {
    await vapidAuthorization(siteOf(c), c.env);
  } catch {
    throw new Refused(refuse("not-configured", m.badVapidKeys));
  }
  // No game can have this id, so the object wakes, reads its storage and writes nothing.
  await tableOf(c.env, "health").preview();
  return c.json({ status: "ok" });
});
