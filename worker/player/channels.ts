import { healthAfter, channelStanding } from "../../shared/channel-health.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import type { ChannelStanding } from "../../shared/protocol/snapshot.ts";
import type { Attempt } from "../push/delivery.ts";
import type { StoredSubscription } from "../push/web-push.ts";
import type { Webhook } from "../push/webhook.ts";
import type { Account } from "./account.ts";
import { type Device, deviceIn, withDevice } from "./devices.ts";

/** The webhook's id among channels. Every other has its device's. */
export const WEBHOOK = "webhook";

/** A way to reach a player. */
export type Channel = {
  readonly id: string;
  /** Its service has asked not to be called before this, about any game. */
  readonly pausedUntil?: number;
} & ({ readonly subscription: StoredSubscription } | { readonly webhook: Webhook });

export function channelsOf({ devices, webhook }: Account): Channel[] {
  const pushes = devices.flatMap(({ id, subscription }) =>
    subscription ? [{ id, subscription }] : [],
  );
  const hooked = webhook && webhook.lastDelivery?.outcome !== "gone";
  return hooked ? [...pushes, { id: WEBHOOK, webhook, pausedUntil: webhook.pausedUntil }] : pushes;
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
  const delivery = deliveryOf(attempt, now);
  if ("webhook" in channel) {
    const { webhook } = account;
    if (webhook?.url !== channel.webhook.url) return account;
    const limited = attempt.outcome === "retry" && attempt.status === 429;
    const pausedUntil = limited ? attempt.notBefore : undefined;
    return { ...account, webhook: { ...webhook, ...healthAfter(webhook, delivery), pausedUntil } };
  }
  const device = deviceIn(account, channel.id);
  const { endpoint } = channel.subscription;
  if (device?.subscription?.endpoint !== endpoint) return account;
  const gone = attempt.outcome === "gone" && { subscription: null, deadEndpoint: endpoint };
  return withDevice(account, channel.id, { ...healthAfter(device, delivery), ...gone });
}

export function pushStanding(device: Device | undefined): ChannelStanding {
  return device?.subscription ? channelStanding(device) : "none";
}

export function webhookStanding({ webhook }: Account): ChannelStanding {
  return webhook ? channelStanding(webhook) : "none";
}

export function hasWorkingChannel(account: Account): boolean {
  return [...account.devices.map(pushStanding), webhookStanding(account)].includes("working");
}
