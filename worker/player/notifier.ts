import { wordedNews } from "../../shared/club/news.ts";
import { findGame } from "../../shared/games/index.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { byImportance, type WordedNotification } from "../../shared/table/notifications/kinds.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { wordedWithoutTable } from "../../shared/table/notifications/words.ts";
import { nextAwake } from "../../shared/table/time/rest.ts";
import { SECOND } from "../../shared/time.ts";
import { languageFor } from "../../shared/wording/languages.ts";
import { type Env, tableOf } from "../env.ts";
import { answerIn } from "../language.ts";
import { logFailure } from "../log.ts";
import * as m from "../messages.ts";
import type { Attempt, OutgoingNotification } from "../push/delivery.ts";
import { sendPush } from "../push/web-push.ts";
import { sendWebhook } from "../push/webhook.ts";
import { type Account, restOf } from "./account.ts";
import { afterDelivery, channelsOf, deliveryOf, type Channel } from "./channels.ts";
import { cannotWait, clubNoticeIn, type Notice, tableNoticesIn } from "./notices.ts";
import {
  afterTry,
  unsent,
  waitingChannels,
  withQueue,
  type NotificationQueue,
} from "./notification-queue.ts";
import type { PlayerStore } from "./store.ts";

/** An invocation may have six connections waiting. What is left over sets the alarm again. */
const AT_ONCE = 6;
/** The longest that push services keep a message. */
const LONGEST_TTL = 28 * 24 * 3600;
/** For how long the words that came with an update spare a call to its table. */
const WORDS_KEEP = SECOND;
const TABLE_UNREACHABLE: Attempt = { outcome: "retry", status: null, notBefore: 0 };

interface Worded extends Omit<WordedNotification, "notice"> {
  readonly notice: Notice;
}

const TEST = {
  path: "/settings",
  tag: "test",
  urgent: true,
  seconds: 300,
};

/** Sends a player's held notifications to their devices and webhook, in the words of the moment. */
export class Notifier {
  readonly #store: PlayerStore;
  readonly #env: Env;
  readonly #latestWords = new Map<string, { at: number; words: readonly WordedNotification[] }>();

  constructor(store: PlayerStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  nextDue(account: Account): number {
    return Math.min(...dueTimes(account, Date.now()));
  }

  noteWords({ table, language, notifications }: TableUpdate): void {
    const now = Date.now();
    for (const [id, { at }] of this.#latestWords) {
      if (id === table || now - at > WORDS_KEEP) this.#latestWords.delete(id);
    }
    // The table may not have the player's latest language yet.
    const current = languageFor(language) === languageFor(this.#store.account?.language);
    if (current && notifications.length > 0)
      this.#latestWords.set(table, { at: now, words: notifications });
  }

  async sendDue(): Promise<void> {
    const { account } = this.#store;
    if (!account) return;
    const now = Date.now();
    const times = dueTimes(account, now);
    const sending: Promise<void>[] = [];
    let room = AT_ONCE;
    for (const held of account.held.filter((_, index) => times[index] <= now)) {
      const due = waitingChannels(account, held).filter(({ retryAt }) => retryAt <= now);
      const channels = due.slice(0, room).map(({ id }) => id);
      sending.push(this.#send(account, held, channels));
      room -= channels.length;
      if (room === 0) break;
    }
    await Promise.all(sending);
  }

  /** Sends a notification at once, and only once, so that a player can see whether one arrives. */
  async sendTest(account: Account, id: string): Promise<Result<Delivery>> {
    const channel = channelsOf(account).find((one) => one.id === id);
    if (!channel) return refuse("not-subscribed", m.notSubscribed);
    const words = answerIn(account.language, () => ({
      title: m.siteName(),
      body: m.testNotification(),
    }));
    const attempt = await sendOn(
      channel,
      { ...TEST, ...words, badge: this.#store.needingYou() },
      this.#env,
    );
    this.#store.update((latest) => afterDelivery(latest, channel, attempt, Date.now()));
    return ok(deliveryOf(attempt, Date.now()));
  }

  async #send(
    player: Account,
    held: NotificationQueue,
    channels: readonly string[],
  ): Promise<void> {
    if (channels.length === 0 || held.expiresAt <= Date.now())
      return this.#store.update((account) => withQueue(account, { ...held, notices: [] }));
    const words = await this.#wordsFor(player, held).catch((error: unknown) =>
      logFailure("notices-not-worded", error),
    );
    await Promise.all(channels.map((id) => this.#sendTo(id, held, words ?? null)));
  }

  async #sendTo(
    id: string,
    held: NotificationQueue,
    words: readonly Worded[] | null,
  ): Promise<void> {
    const { account } = this.#store;
    const channel = account ? channelsOf(account).find((one) => one.id === id) : undefined;
    if (!account || !channel) return;
    const owed = unsent(account, held, id);
    const best = words?.find(({ notice }) => owed.some(({ kind }) => kind === notice.kind));
    const message = best && outgoing(held, best, this.#store.needingYou());
    const attempt =
      message && message.seconds > 0 ? await sendOn(channel, message, this.#env) : null;
    const now = Date.now();
    this.#store.update((latest) => {
      const noted = attempt ? afterDelivery(latest, channel, attempt, now) : latest;
      return afterTry(noted, held, id, words ? attempt : TABLE_UNREACHABLE, now);
    });
  }

  /** The most important first. */
  async #wordsFor(player: Account, held: NotificationQueue): Promise<readonly Worded[]> {
    const notice = clubNoticeIn(held.notices);
    if (!notice) {
      const words = await this.#tableWordsFor(player, held);
      return words.toSorted((a, b) => byImportance(a.notice, b.notice));
    }
    const body = answerIn(player.language, () => wordedNews(notice.news, player.zone));
    return [{ notice, title: notice.club.name, body }];
  }

  /** A reminder that came after the move would alarm for nothing, so its table is always asked. */
  async #tableWordsFor(
    { id, language }: Account,
    held: NotificationQueue,
  ): Promise<readonly WordedNotification[]> {
    const { table, game } = held;
    const notices = tableNoticesIn(held.notices);
    const latest = this.#latestWords.get(table);
    const covered = notices.every(
      ({ kind, rev }) =>
        kind !== "reminder" &&
        latest?.words.some(({ notice }) => notice.kind === kind && notice.rev === rev),
    );
    if (latest && covered && Date.now() - latest.at <= WORDS_KEEP) return latest.words;
    const words = await tableOf(this.#env, table).wordNotices(id, notices, language);
    return (
      words ??
      answerIn(language, () => wordedWithoutTable(findGame(game)?.title ?? m.siteName(), notices))
    );
  }
}

/** When each held game next has something to send. */
function dueTimes(account: Account, now: number): number[] {
  if (account.held.length === 0) return [];
  const rest = restOf(account);
  const awakeNow = nextAwake(rest, now);
  return account.held.map((held) => {
    const retries = waitingChannels(account, held).map(({ retryAt }) => retryAt);
    const earliest = retries.length > 0 ? Math.max(now, Math.min(...retries)) : now;
    if (!held.canWait) return earliest;
    const awake = earliest === now ? awakeNow : nextAwake(rest, earliest);
    return cannotWait(held, awake) ? earliest : awake;
  });
}

function sendOn(channel: Channel, message: OutgoingNotification, env: Env): Promise<Attempt> {
  return "webhook" in channel
    ? sendWebhook(channel.webhook, message, env)
    : sendPush(channel.subscription, message, env);
}

function outgoing(
  held: NotificationQueue,
  { notice, title, body }: Worded,
  badge: number,
): OutgoingNotification {
  const urgent = "turn" in notice;
  const until = (urgent || notice.kind === "club" ? held.deadline : null) ?? held.expiresAt;
  return {
    title,
    body,
    path: notice.kind === "club" ? `/c/${notice.club.id}` : `/g/${held.table}`,
    tag: held.table,
    badge,
    urgent,
    seconds: Math.min(Math.ceil((until - Date.now()) / SECOND), LONGEST_TTL),
  };
}
