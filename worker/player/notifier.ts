import { nextAwake } from "../../shared/table/rest.ts";
import type { Env } from "../env.ts";
import { tableOf } from "../objects.ts";
import { sendPush, type Message } from "../push/web-push.ts";
import { profileOf, type Account } from "./account.ts";
import { afterAttempt, without, type Owed } from "./owed.ts";
import type { PlayerStore } from "./store.ts";

/** An invocation may have six connections waiting. What is left over sets the alarm again. */
const AT_ONCE = 6;

/** The longest that push services keep a message. */
const LONGEST_TTL = 28 * 24 * 3600;

export function nextPushDue(account: Account, now: number): number {
  return Math.min(...account.owed.map((owed) => dueAt(account, owed, now)));
}

function dueAt(account: Account, owed: Owed, now: number): number {
  const earliest = Math.max(owed.dueAt, now);
  return owed.alert.canWait ? nextAwake(profileOf(account).rest, earliest) : earliest;
}

/** Sends the notifications that are due, and notes how each went. */
export async function sendDue(store: PlayerStore, env: Env): Promise<void> {
  const { account } = store;
  const now = Date.now();
  const due = account?.owed.filter((owed) => dueAt(account, owed, now) <= now) ?? [];
  await Promise.all(due.slice(0, AT_ONCE).map((owed) => sendOne(store, env, owed)));
}

async function sendOne(store: PlayerStore, env: Env, owed: Owed): Promise<void> {
  const current = store.account && (await isCurrent(env, store.account.id, owed));
  if (!store.account) return;
  const subscription = store.account.devices.find(({ id }) => id === owed.device)?.subscription;
  if (!subscription || !current) return store.save(without(store.account, owed));
  const attempt = await sendPush(subscription, messageOf(store, owed), env);
  if (store.account)
    store.save(afterAttempt(store.account, owed, subscription.endpoint, attempt, Date.now()));
}

/** A reminder that came after the move would alarm for nothing, so it is worth asking the table. */
async function isCurrent(
  env: Env,
  player: string,
  { alert, table, expiresAt }: Owed,
): Promise<boolean> {
  if (expiresAt <= Date.now()) return false;
  if (alert.kind !== "reminder") return true;
  return (
    (await tableOf(env, table)
      .turnOf(player)
      .catch(() => alert.turn)) === alert.turn
  );
}

function messageOf(store: PlayerStore, { alert, table, expiresAt }: Owed): Message {
  return {
    title: alert.title,
    body: alert.body,
    path: `/g/${table}`,
    tag: table,
    badge: store.games("live").filter(({ yourMove }) => yourMove).length,
    urgent: alert.turn !== null,
    seconds: Math.min(Math.ceil((expiresAt - Date.now()) / 1000), LONGEST_TTL),
  };
}
