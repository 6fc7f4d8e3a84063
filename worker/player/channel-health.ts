import { standingOf } from "../../shared/channel-health.ts";
import type { ChannelStanding } from "../../shared/protocol/snapshot.ts";
import type { Account } from "./account.ts";
import type { Device } from "./devices.ts";

export function pushStanding(device: Device | undefined): ChannelStanding {
  return device?.subscription ? standingOf(device) : "none";
}

export function webhookStanding({ webhook }: Account): ChannelStanding {
  return webhook ? standingOf(webhook) : "none";
}

export function hasWorkingChannel(account: Account): boolean {
  return [...account.devices.map(pushStanding), webhookStanding(account)].includes("working");
}
