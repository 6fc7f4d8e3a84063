import type { Health } from "../../shared/channel-health.ts";
import { LIMITS } from "../../shared/limits.ts";
import { DAY } from "../../shared/time.ts";
import type { Platform } from "../identity/device-label.ts";
import type { StoredSubscription } from "../push/web-push.ts";
import type { Account } from "./account.ts";

/** A device as it first presents itself. */
export interface DeviceInfo extends Platform {
  readonly id: string;
}

export interface Device extends DeviceInfo, Health {
  readonly addedAt: number;
  readonly lastUsedAt: number;
  readonly subscription: StoredSubscription | null;
  /** An endpoint that the push service has disowned, though the browser may still offer it. */
  readonly deadEndpoint?: string;
}

export function newDevice(arrival: DeviceInfo, now: number): Device {
  return { ...arrival, addedAt: now, lastUsedAt: now, subscription: null, lastDelivery: null };
}

export function deviceIn(account: Account | null, id: string): Device | undefined {
  return account?.devices.find((device) => device.id === id);
}

export function withDevice(account: Account, id: string, change: Partial<Device>): Account {
  const devices = account.devices.map((device) =>
    device.id === id ? { ...device, ...change } : device,
  );
  return { ...account, devices };
}

/** Notes a visit about once a day, since each note costs a row. */
export function visited(account: Account, { id, lastUsedAt }: Device, now: number): Account {
  return now - lastUsedAt < DAY ? account : withDevice(account, id, { lastUsedAt: now });
}

/** A full list gives up its longest unused device, since a refusal could lock its owner out. */
export function signedIn(account: Account, arrival: DeviceInfo, now: number): Account {
  if (deviceIn(account, arrival.id)) return account;
  const [oldest] = account.devices.toSorted((a, b) => a.lastUsedAt - b.lastUsedAt);
  const roomy =
    account.devices.length < LIMITS.devices ? account : signedOut(account, oldest.id, now);
  return { ...roomy, devices: [...roomy.devices, newDevice(arrival, now)] };
}

export function signedOut(account: Account, id: string, now: number): Account {
  return {
    ...account,
    devices: account.devices.filter((device) => device.id !== id),
    signedOut: [...account.signedOut, id].slice(-LIMITS.devices),
    signedOutAt: now,
  };
}

/** A browser has one subscription, so no other of the player's devices may keep the same. */
export function subscribed(
  account: Account,
  id: string,
  subscription: StoredSubscription,
): Account {
  const holder = account.devices.find(
    (device) => device.subscription?.endpoint === subscription.endpoint,
  );
  if (holder?.id === id && JSON.stringify(holder.subscription) === JSON.stringify(subscription))
    return account;
  const freed = holder ? withDevice(account, holder.id, { subscription: null }) : account;
  return withDevice(freed, id, { subscription, lastDelivery: null, failures: undefined });
}
