import { backoff } from "../../backoff.ts";
import { healthAfter, channelStanding, type Health } from "../../channel-health.ts";
import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { keyOf, owe, owedAfter } from "../../outbox.ts";
import type { Delivery, Service } from "../../protocol/account.ts";
import type { ClubWebhookView } from "../../protocol/club-webhook.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { TableReport } from "../../table/organised.ts";
import { HOUR, MINUTE } from "../../time.ts";
import type { ClubDraft, ClubState } from "../state.ts";
import * as m from "./messages.ts";

/** The webhook's key in its club's outbox. */
export const WEBHOOK = keyOf("webhook", "group");

export const NO_WEBHOOK = refuse("no-webhook", m.noWebhook);

/** A table does not report that a late move has come, so word of one is soon too old to trust. */
const HOLD_UP_LIFE = 10 * MINUTE;

/** Facts name nobody, so a name that is changed or deleted meanwhile is never posted. */
export type News =
  | { readonly kind: "started" | "result"; readonly table: string }
  | { readonly kind: "standings" }
  | { readonly kind: "season"; readonly n: number }
  | { readonly kind: "night"; readonly startsAt: number }
  | {
      readonly kind: "hold-up";
      readonly table: string;
      readonly seat: Seat;
      readonly deadline: number;
    };

interface Post {
  /** Tells it from any other, even under another address. */
  readonly id: string;
  readonly at: number;
  readonly news: News;
}

export interface WebhookSetting {
  readonly url: string;
  readonly service: Service;
  /** The origin and the language of the organiser who set it. */
  readonly site: string;
  readonly language?: string;
  readonly holdUps: boolean;
}

export interface ClubWebhook extends WebhookSetting, Health {
  /** The oldest first. */
  readonly posts: readonly Post[];
  /** By running table, the late turns in its last report, so that each is posted once. */
  readonly lateTurns: Readonly<Record<string, readonly string[]>>;
}

/** How a try at posting went. A busy service may say how long to leave it. */
export type Answer = Omit<Delivery, "at"> & { readonly notBefore?: number };

export function setWebhook({ club }: ClubDraft, setting: WebhookSetting | null): void {
  const current = club.webhook;
  if (setting && current && current.url === setting.url && isOn(current)) {
    club.webhook = { ...current, ...setting };
    return;
  }
  club.webhook = setting && { ...setting, lastDelivery: null, posts: [], lateTurns: {} };
  delete club.outbox[WEBHOOK];
}

export function chooseHoldUps({ club }: ClubDraft, holdUps: boolean): Refusal | void {
  if (!club.webhook) return NO_WEBHOOK;
  const posts = club.webhook.posts.filter(({ news }) => holdUps || news.kind !== "hold-up");
  club.webhook = { ...club.webhook, holdUps, posts };
}

/** Follows every command, so that none has to think of the webhook. */
export function postChanges(draft: ClubDraft): void {
  const { before, club } = draft;
  if (!club.webhook) return;
  if (club.closed) return setWebhook(draft, null);

  const { n } = before.league.season;
  if (club.league.season.n !== n) post(draft, { kind: "season", n });

  const known = new Set(before.results.map(({ id }) => id));
  const results = club.results.filter(({ id }) => !known.has(id));
  for (const { id } of results) post(draft, { kind: "result", table: id });
  if (results.length > 0) post(draft, { kind: "standings" });

  const begun = new Set(before.tables.flatMap(({ id, status }) => (status === "open" ? [] : id)));
  for (const { id, status } of club.tables)
    if (status !== "open" && !begun.has(id)) post(draft, { kind: "started", table: id });
}

export function postHoldUps(draft: ClubDraft, { table, holdingUp }: TableReport): void {
  const { club } = draft;
  if (!club.webhook?.holdUps) return;
  const { lateTurns } = club.webhook;
  const turns = holdingUp.map(({ seat, turn }) => `${seat}:${turn}`);
  const running = Object.entries({ ...lateTurns, [table]: turns }).filter(
    ([id, late]) => late.length > 0 && club.tables.some((one) => one.id === id),
  );
  club.webhook = { ...club.webhook, lateTurns: Object.fromEntries(running) };
  for (const [index, { seat, deadline }] of holdingUp.entries())
    if (!lateTurns[table]?.includes(turns[index]))
      post(draft, { kind: "hold-up", table, seat, deadline });
}

export function post({ club, now }: ClubDraft, news: News): void {
  const { webhook } = club;
  if (!webhook || !isOn(webhook)) return;
  // Standings are worded as they stand, so one post after the latest result says it all.
  const kept = webhook.posts.filter(
    (one) => isFresh(one, now) && !(news.kind === "standings" && one.news.kind === "standings"),
  );
  const added = { id: `${club.rev}:${JSON.stringify(news)}`, at: now, news };
  club.webhook = { ...webhook, posts: [...kept, added].slice(-LIMITS.club.webhookPosts) };
  // More news does not cut short the wait for a busy service.
  if (!club.outbox[WEBHOOK]) owe(club, WEBHOOK, now);
}

export function isFresh({ at, news }: Post, now: number): boolean {
  return now - at < (news.kind === "hold-up" ? HOLD_UP_LIFE : LIMITS.club.webhookHours * HOUR);
}

/** What one round of sending did: the posts that it passed over, and the one that it tried. */
export interface Round {
  readonly url: string;
  readonly stale: readonly string[];
  readonly tried?: { readonly id: string; readonly answer: Answer };
}

export function afterRound(draft: ClubDraft, { url, stale, tried }: Round): void {
  const { club, now } = draft;
  if (club.webhook?.url !== url) return;
  if (tried) noteAnswer(draft, url, tried.answer);
  const retry = tried?.answer.outcome === "retry" ? tried : undefined;
  const done = [...stale, retry ? null : tried?.id];
  const posts = club.webhook.posts.filter(({ id }) => !done.includes(id));
  club.webhook = { ...club.webhook, posts };
  if (posts.length === 0) return void delete club.outbox[WEBHOOK];

  const waiting = club.outbox[WEBHOOK];
  const failures = retry ? (waiting?.failures ?? 0) + 1 : 0;
  const at = Math.max(now, (retry?.answer.notBefore ?? 0) - backoff(failures));
  club.outbox = { ...club.outbox, [WEBHOOK]: { ...owedAfter(waiting, club.rev, at), failures } };
}

/** For a post or a test. An address that is gone is sent nothing more. */
export function noteAnswer({ club, now }: ClubDraft, url: string, answer: Answer): void {
  if (club.webhook?.url !== url) return;
  const { outcome, status } = answer;
  const posts = outcome === "gone" ? [] : club.webhook.posts;
  const health = healthAfter(club.webhook, { at: now, outcome, status });
  club.webhook = { ...club.webhook, ...health, posts };
}

/** For organisers alone. */
export function webhookView({ webhook }: ClubState): ClubWebhookView | null {
  if (!webhook) return null;
  const { service, url, holdUps, lastDelivery } = webhook;
  const failing = channelStanding(webhook) === "failing";
  return { service, host: new URL(url).host, holdUps, failing, lastDelivery };
}

function isOn({ lastDelivery }: ClubWebhook): boolean {
  return lastDelivery?.outcome !== "gone";
}
