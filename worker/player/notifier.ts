import type { Delivery } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { nextAwake } from "../../shared/table/rest.ts";
import type { Env } from "../env.ts";
import { tableOf } from "../objects.ts";
import type { Attempt } from "../push/attempt.ts";
import type { Message } from "../push/message.ts";
import { sendPush } from "../push/web-push.ts";
import { sendWebhook } from "../push/webhook.ts";
import { profileOf, type Account } from "./account.ts";
import { afterDelivery, channelsOf, deliveryOf, type Channel } from "./channels.ts";
import { afterAttempt, without, type Owed } from "./owed.ts";
import type { PlayerStore } from "./store.ts";

/** An invocation may have six connections waiting. What is left over sets the alarm again. */
const AT_ONCE = 6;

/** The longest that push services keep a message. */
const LONGEST_TTL = 28 * 24 * 3600;

const TEST = {
  title: "Longline",
  body: "Notifications work. You will hear like this when it is your move.",
  path: "/settings",
  tag: "test",
  urgent: true,
  seconds: 300,
};

export function nextPushDue(account: Account, now: number): number {
  return Math.min(...account.owed.map((owed) => dueAt(account, owed, now)));
}

function dueAt(account: Account, owed: Owed, now: number): number {
  const earliest = Math.max(owed.dueAt, now);
  const awake = owed.alert.canWait ? nextAwake(profileOf(account).rest, earliest) : earliest;
  // A running clock keeps the sleep hours that it began with, so it can run out during new ones.
  return owed.alert.kind === "reminder" && awake >= owed.expiresAt ? earliest : awake;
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
  const channel = channelsOf(store.account).find(({ id }) => id === owed.channel);
  if (!channel || !current) return store.save(without(store.account, owed));
  const attempt = await sendOn(channel, messageOf(store, owed), env);
  if (store.account) store.save(afterAttempt(store.account, owed, channel, attempt, Date.now()));
}

/** Sends a notification at once, and only once, so that a player can see whether one arrives. */
export async function sendTest(
  store: PlayerStore,
  env: Env,
  id: string,
): Promise<Result<Delivery>> {
  const channel = store.account && channelsOf(store.account).find((one) => one.id === id);
  if (!channel) return refuse("not-subscribed", "Turn these notifications on first.");
  const attempt = await sendOn(channel, { ...TEST, badge: gamesAwaiting(store) }, env);
  if (store.account) store.save(afterDelivery(store.account, channel, attempt, Date.now()));
  return ok(deliveryOf(attempt, Date.now()));
}

function sendOn(channel: Channel, message: Message, env: Env): Promise<Attempt> {
  return "webhook" in channel
    ? sendWebhook(channel.webhook, message, env)
    : sendPush(channel.subscription, message, env);
}

function gamesAwaiting(store: PlayerStore): number {
  return store.games("live").filter(({ yourMove }) => yourMove).length;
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
    badge: gamesAwaiting(store),
    urgent: alert.turn !== null,
    seconds: Math.min(Math.ceil((expiresAt - Date.now()) / 1000), LONGEST_TTL),
  };
}
