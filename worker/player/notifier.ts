import type { Env } from "../env.ts";
import { sendPush, type Message } from "../push/web-push.ts";
import type { Account } from "./account.ts";
import { afterAttempt, without, type Owed } from "./owed.ts";
import type { PlayerStore } from "./store.ts";

/** An invocation may have six connections waiting. What is left over sets the alarm again. */
const AT_ONCE = 6;

export function nextPushDue(account: Account): number {
  return Math.min(...account.owed.map(({ dueAt }) => dueAt));
}

/** Sends the notifications that are due, and notes how each went. */
export async function sendDue(store: PlayerStore, env: Env): Promise<void> {
  const due = store.account?.owed.filter(({ dueAt }) => dueAt <= Date.now()) ?? [];
  await Promise.all(due.slice(0, AT_ONCE).map((owed) => sendOne(store, env, owed)));
}

async function sendOne(store: PlayerStore, env: Env, owed: Owed): Promise<void> {
  if (!store.account) return;
  const subscription = store.account.devices.find(({ id }) => id === owed.device)?.subscription;
  if (!subscription || owed.expiresAt <= Date.now())
    return store.save(without(store.account, owed));
  const attempt = await sendPush(subscription, messageOf(store, owed), env);
  if (store.account)
    store.save(afterAttempt(store.account, owed, subscription.endpoint, attempt, Date.now()));
}

function messageOf(store: PlayerStore, { alert, table, expiresAt }: Owed): Message {
  return {
    title: alert.title,
    body: alert.body,
    path: `/g/${table}`,
    tag: table,
    badge: store.games("live").filter(({ yourMove }) => yourMove).length,
    urgent: alert.turn !== null,
    seconds: Math.ceil((expiresAt - Date.now()) / 1000),
  };
}
