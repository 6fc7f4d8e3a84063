import type { AccountView } from "../../shared/protocol/account.ts";
import type { Account } from "./account.ts";

/** What a player is shown of their account. It is built field by field, and holds no secret. */
export function accountViewOf(account: Account, current: string): AccountView {
  const { webhook } = account;
  return {
    player: { id: account.id, name: account.name },
    devices: account.devices.map(
      ({ id, label, addedAt, lastUsedAt, subscription, lastDelivery }) => ({
        id,
        label,
        addedAt,
        lastUsedAt,
        current: id === current,
        subscribed: subscription !== null,
        lastDelivery,
      }),
    ),
    passkeys: account.passkeys.map(({ id, label, addedAt }) => ({ id, label, addedAt })),
    recoveryAt: account.recovery?.madeAt ?? null,
    kinds: account.kinds,
    webhook: webhook && {
      service: webhook.service,
      host: new URL(webhook.url).host,
      lastDelivery: webhook.lastDelivery,
    },
  };
}
