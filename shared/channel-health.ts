import type { Delivery } from "./protocol/account.ts";
import type { ChannelStanding } from "./protocol/snapshot.ts";
import { HOUR } from "./time.ts";

/** A busy service is tried again and usually recovers, so it is given this long. */
const PATIENCE = HOUR;

/** How a device's subscription, or a webhook, has lately fared. */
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
export function channelStanding({ lastDelivery, failures }: Health): ChannelStanding {
  if (lastDelivery?.outcome === "gone") return "failing";
  if (!lastDelivery || !failures || failures.count < 2) return "working";
  const lasting =
    lastDelivery.outcome === "refused" || lastDelivery.at - failures.since >= PATIENCE;
  return lasting ? "failing" : "working";
}
