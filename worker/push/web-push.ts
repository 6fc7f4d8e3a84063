import { encryptNotification } from "@block65/webcrypto-web-push";
import { sign } from "hono/jwt";
import { decodeBase64Url } from "hono/utils/encode";
import { hashOf } from "../../shared/proof/hashes.ts";
import type { PushPayload } from "../../shared/protocol/push.ts";
import type { Subscription } from "../../shared/protocol/requests.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { HOUR } from "../../shared/time.ts";
import type { Env } from "../env.ts";
import { base64urlOf } from "../identity/token.ts";
import * as m from "../messages.ts";
import {
  APPLE,
  GOOGLE,
  isAllowed,
  isPushService,
  attempt,
  type Attempt,
  type OutgoingNotification,
} from "./delivery.ts";

/** A token lasts twelve hours, and Apple asks that one be reused for at least an hour. */
const TOKEN_REUSE = 6 * HOUR;

const tokens = new Map<string, { authorization: string; madeAt: number }>();

async function authorizationFor({ endpoint }: StoredSubscription, env: Env): Promise<string> {
  const { origin } = new URL(endpoint);
  // An isolate can outlive a change of secrets.
  const key = [origin, env.VAPID_PUBLIC_KEY, env.PUSH_CONTACT].join(" ");
  const known = tokens.get(key);
  if (known && Math.abs(Date.now() - known.madeAt) < TOKEN_REUSE) return known.authorization;
  const authorization = await vapidAuthorization(origin, env);
  tokens.set(key, { authorization, madeAt: Date.now() });
  return authorization;
}

export async function sendPush(
  to: StoredSubscription,
  message: OutgoingNotification,
  env: Env,
): Promise<Attempt> {
  if (!isPushService(to.endpoint, env.PUSH_ALLOWED_ORIGINS))
    return { outcome: "refused", status: null };
  const { title, body, tag, badge } = message;
  const payload: PushPayload = {
    web_push: 8030,
    notification: {
      title,
      body,
      navigate: to.site + message.path,
      tag,
      app_badge: String(badge),
      mutable: true,
    },
    mutable: true,
    app_badge: badge,
  };
  const headers = {
    Authorization: await authorizationFor(to, env),
    "Content-Encoding": "aes128gcm",
    "Content-Type": "application/octet-stream",
    TTL: String(message.seconds),
    Urgency: message.urgent ? "high" : "normal",
    ...topicFor(to, tag),
  };
  return attempt(to.endpoint, headers, await encryptFor(to, JSON.stringify(payload)));
}

/**
 * A topic lets a service replace a push that still waits. Apple gets none, nor does Google, which
 * keeps four a device and throttles them. It hides the game's id, which is also its invitation.
 */
function topicFor({ endpoint }: Subscription, tag: string): { Topic?: string } {
  if (isAllowed(endpoint, [APPLE, ...GOOGLE])) return {};
  return { Topic: hashOf(tag).slice(0, 32) };
}

export interface StoredSubscription extends Subscription {
  /** The origin that the device uses, since a notification's link must be absolute. */
  readonly site: string;
}

function encryptFor(subscription: Subscription, text: string): Promise<Uint8Array> {
  const plain = new TextEncoder().encode(text);
  return encryptNotification({ ...subscription, expirationTime: null }, plain, { pad: false });
}

/** Refuses now a subscription that could never be used, while the player can still be told. */
export async function checkSubscription(
  subscription: Subscription,
  extraOrigins?: string,
): Promise<Result<Subscription>> {
  if (!isPushService(subscription.endpoint, extraOrigins)) {
    return refuse("bad-endpoint", m.badEndpoint);
  }
  try {
    await encryptFor(subscription, "");
    return ok(subscription);
  } catch {
    return refuse("malformed", m.badPushKeys);
  }
}

const TOKEN_SECONDS = 12 * 3600;

/** Signed here because the library refuses plain http, which an operator's own service may be. */
export async function vapidAuthorization(origin: string, env: Env): Promise<string> {
  const point = decodeBase64Url(env.VAPID_PUBLIC_KEY);
  const [x, y] = [1, 33].map((at) => base64urlOf(point.subarray(at, at + 32)));
  const key = { kty: "EC", crv: "P-256", x, y, d: env.VAPID_PRIVATE_KEY };
  const exp = Math.floor(Date.now() / 1000) + TOKEN_SECONDS;
  const token = await sign({ aud: origin, sub: env.PUSH_CONTACT, exp }, key, "ES256");
  return `vapid t=${token}, k=${env.VAPID_PUBLIC_KEY}`;
}
