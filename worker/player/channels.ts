import type { Delivery } from "../../shared/protocol/account.ts";
import type { Attempt } from "../push/attempt.ts";
import type { StoredSubscription } from "../push/subscription.ts";
import type { Webhook } from "../push/webhook.ts";
import type { Account } from "./account.ts";
import { deviceIn, withDevice } from "./devices.ts";

/** The webhook's id among channels. Every other has its device's. */
export const WEBHOOK = "webhook";

/** A way to reach a player. */
export type Channel = { readonly id: string } & (
  | { readonly subscription: StoredSubscription }
  | { readonly webhook: Webhook }
);

export function channelsOf({ devices, webhook }: Account): Channel[] {
  const pushes = devices.flatMap(({ id, subscription }) =>
    subscription ? [{ id, subscription }] : [],
  );
  const hooked = webhook && webhook.lastDelivery?.outcome !== "gone";
  return hooked ? [...pushes, { id: WEBHOOK, webhook }] : pushes;
}

export function deliveryOf({ outcome, status }: Attempt, at: number): Delivery {
  return { at, outcome, status };
}

/** Notes how an attempt went, unless the channel has been given a new address meanwhile. */
export function afterDelivery(
  account: Account,
  channel: Channel,
  attempt: Attempt,
  now: number,
): Account {
  const lastDelivery = deliveryOf(attempt, now);
  if ("webhook" in channel) {
    const { webhook } = account;
    return webhook?.url === channel.webhook.url
      ? { ...account, webhook: { ...webhook, lastDelivery } }
      : account;
  }
  const { subscription } = deviceIn(account, channel.id) ?? {};
  if (subscription?.endpoint !== channel.subscription.endpoint) return account;
  const gone = attempt.outcome === "gone" && {
    subscription: null,
    deadEndpoint: subscription.endpoint,
  };
  return withDevice(account, channel.id, { lastDelivery, ...gone });
}
