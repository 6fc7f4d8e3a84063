import { encryptNotification } from "@block65/webcrypto-web-push";
import type { Subscription } from "../../shared/protocol/requests.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { isPushService } from "./addresses.ts";
import * as m from "../messages.ts";

export interface StoredSubscription extends Subscription {
  /** The origin that the device uses, since a notification's link must be absolute. */
  readonly site: string;
}

export function encryptFor(subscription: Subscription, text: string): Promise<Uint8Array> {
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
