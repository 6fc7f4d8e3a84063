import type { Span } from "../../shared/table/rest.ts";
import type { Profile } from "../../shared/table/table.ts";
import type { Sleep } from "../../shared/time.ts";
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
  readonly zone: string;
  readonly sleep: Sleep | null;
  /** Those of the last year, oldest first. */
  readonly holidays: readonly Span[];
  readonly profileRev: number;
  /** The tables that have an older profile, and when to try them next. */
  readonly untold: {
    readonly tables: readonly string[];
    readonly dueAt: number;
    readonly failures: number;
  };
}

export function newAccount(id: string, name: string, device: string): Account {
  return {
    id,
    name,
    devices: [{ id: device, subscription: null }],
    owed: [],
    zone: "UTC",
    sleep: null,
    holidays: [],
    profileRev: 0,
    untold: { tables: [], dueAt: 0, failures: 0 },
  };
}

export function profileOf(account: Account): Profile {
  const { id, name, zone, sleep, holidays } = account;
  const reachable = account.devices.some(({ subscription }) => subscription !== null);
  return {
    id,
    rev: account.profileRev,
    name,
    rest: { zone, sleep, holiday: holidays.at(-1) ?? null },
    reachable,
  };
}

export function owingProfile(account: Account, tables: readonly string[]): Account {
  return {
    ...account,
    untold: { tables: [...new Set([...account.untold.tables, ...tables])], dueAt: 0, failures: 0 },
  };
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
