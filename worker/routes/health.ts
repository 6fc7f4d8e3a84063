import { Hono, type MiddlewareHandler } from "hono";
import type { ErrorBody } from "../../shared/protocol/snapshot.ts";
import { SECRET_NAMES } from "../../shared/secrets.ts";
import type { Bound } from "../http/context.ts";
import { tableOf } from "../objects.ts";
import { vapidAuthorization } from "../push/vapid.ts";
import { siteOf } from "./player-calls.ts";

function notConfigured(message: string): Response {
  const error = { code: "not-configured", message };
  return Response.json({ error } satisfies ErrorBody, { status: 503 });
}

/** Without this, a missing secret would sign tokens with an empty key, which anyone could forge. */
export const configuredOnly: MiddlewareHandler<Bound> = async (c, next) => {
  const missing = SECRET_NAMES.filter((name) => !c.env[name]?.trim());
  if (missing.length === 0) return next();
  return notConfigured(
    `This site is not set up: it lacks ${missing.join(", ")}. Its operator should run "npm run deploy".`,
  );
};

export const healthRoutes = new Hono<Bound>().get("/", async (c) => {
  try {
    await vapidAuthorization(siteOf(c), c.env);
  } catch {
    return notConfigured("VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY are not a pair of P-256 keys.");
  }
  // No game can have this id, so the object wakes, reads its storage and writes nothing.
  await tableOf(c.env, "health").preview();
  return c.json({ status: "ok" });
});
