import type { Delivery } from "../../shared/protocol/account.ts";
import type { ChannelStanding } from "../../shared/protocol/snapshot.ts";
import { HOUR } from "../../shared/time.ts";
import type { Account } from "./account.ts";
import type { Device } from "./devices.ts";

/** A busy service is tried again and usually recovers, so it is given this long. */
const PATIENCE = HOUR;

/** How a device's subscription, or the webhook, has lately fared. */
export interface Health {
  readonly lastDelivery: Delivery | null;
  /** The tries that have failed since the last that did not. */
  readonly failures?: { readonly count: number; readonly since: number };
}

export function healthAfter({ failures }: Health, lastDelivery: Delivery): Health {
  if (lastDelivery.outcome === "delivered") return { lastDelivery, failures: undefined };
  const { count, since } = failures ?? { count: 0, since: lastDelivery.at };
  return { lastDelivery, failures: { count: count + 1, since } };
}

/** A failing channel is still sent everything, so one delivery mends it. */
function standingOf({ lastDelivery, failures }: Health): ChannelStanding {
  if (lastDelivery?.outcome === "gone") return "failing";
  if (!lastDelivery || !failures || failures.count < 2) return "working";
  const lasting =
    lastDelivery.outcome === "refused" || lastDelivery.at - failures.since >= PATIENCE;
  return lasting ? "failing" : "working";
}

export function pushStanding(device: Device | undefined): ChannelStanding {
  return device?.subscription ? standingOf(device) : "none";
}

export function webhookStanding({ webhook }: Account): ChannelStanding {
  return webhook ? standingOf(webhook) : "none";
}

export function hasWorkingChannel(account: Account): boolean {
  return [...account.devices.map(pushStanding), webhookStanding(account)].includes("working");
}
