import type { PushPayload } from "../../shared/protocol/push.ts";
import type { Env } from "../env.ts";
import { isPushService } from "./addresses.ts";
import { attempt, type Attempt } from "./attempt.ts";
import type { Message } from "./message.ts";
import { encryptFor, type StoredSubscription } from "./subscription.ts";
import { vapidAuthorization } from "./vapid.ts";

/** A token lasts twelve hours, and Apple asks that one be reused for at least an hour. */
const TOKEN_REUSE = 6 * 3600_000;

const tokens = new Map<string, { authorization: string; madeAt: number }>();

async function authorizationFor({ endpoint }: StoredSubscription, env: Env): Promise<string> {
  const { origin } = new URL(endpoint);
  const known = tokens.get(origin);
  if (known && Math.abs(Date.now() - known.madeAt) < TOKEN_REUSE) return known.authorization;
  const authorization = await vapidAuthorization(origin, env);
  tokens.set(origin, { authorization, madeAt: Date.now() });
  return authorization;
}

export async function sendPush(
  to: StoredSubscription,
  message: Message,
  env: Env,
): Promise<Attempt> {
  if (!isPushService(to.endpoint, env.PUSH_ALLOWED_ORIGINS))
    return { outcome: "refused", status: null };
  const { title, body, tag, badge } = message;
  const payload: PushPayload = {
    web_push: 8030,
    notification: { title, body, navigate: to.site + message.path, tag, app_badge: String(badge) },
    app_badge: badge,
  };
  const toApple = new URL(to.endpoint).hostname.endsWith(".push.apple.com");
  const headers = {
    Authorization: await authorizationFor(to, env),
    "Content-Encoding": "aes128gcm",
    "Content-Type": "application/octet-stream",
    TTL: String(message.seconds),
    Urgency: message.urgent ? "high" : "normal",
    ...(!toApple && { Topic: tag }),
  };
  return attempt(to.endpoint, headers, await encryptFor(to, JSON.stringify(payload)));
}
