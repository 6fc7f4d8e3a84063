import type { StoredSubscription } from "../push/subscription.ts";
import type { Owed } from "./owed.ts";

export interface Device {
  readonly id: string;
  readonly subscription: StoredSubscription | null;
}

/** Everything about one person but their list of games, as plain JSON. */
export interface Account {
  readonly id: string;
  readonly name: string;
  readonly devices: readonly Device[];
  readonly owed: readonly Owed[];
}

export function withDevice(account: Account, id: string, change: Partial<Device>): Account {
  const devices = account.devices.map((device) =>
    device.id === id ? { ...device, ...change } : device,
  );
  return { ...account, devices };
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
  return withDevice(freed, id, { subscription });
}
