import { backoff } from "../../shared/backoff.ts";
import { wordedNews } from "../../shared/club/news.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Delivery } from "../../shared/protocol/account.ts";
import { byImportance } from "../../shared/table/notifications/kinds.ts";
import { wordedWithoutTable } from "../../shared/table/notifications/words.ts";
import { byUrgency, needsYou } from "../../shared/urgency.ts";
import { type Env, tableOf } from "../env.ts";
import { answerIn } from "../language.ts";
import { logFailure } from "../log.ts";
import type { Account } from "../player/account.ts";
import { spending } from "../player/allowances.ts";
import { clubNoticeIn, isWanted, SHELF_LIFE, tableNoticesIn } from "../player/notices.ts";
import type { PlayerStore } from "../player/store.ts";
import { confirmationLetter, gamesLetter, type Item, signInLetter } from "./letters.ts";
import { mailedKey, type MailedLink, unsubscribeKey } from "./links.ts";
import { type OwedMail, settled, wantsMail } from "./queue.ts";
import { gamesMailDue } from "./schedule.ts";
import { sendMail } from "./smtp.ts";

/** Where an account keeps the links that it has asked for. */
const LINKS = ["unconfirmed", "signInLink"] as const;
/** A mail whose acceptance was lost arrives again, perhaps at a stranger's, so tries are few. */
const TRIES_A_LINK = 8;

export function nextMailDue(account: Account): number {
  const links = LINKS.flatMap((name) => account[name] ?? []);
  const times = links.map(({ sendAt, expiresAt }) => Math.min(sendAt ?? Infinity, expiresAt));
  return Math.min(gamesMailDue(account, Date.now()), ...times);
}

/** Sends whatever mail a player is owed by now, and forgets the links that have expired. */
export async function sendDueMail(store: PlayerStore, env: Env): Promise<void> {
  await Promise.all([...LINKS.map((name) => sendLink(name, store, env)), sendGames(store, env)]);
}

async function sendLink(name: (typeof LINKS)[number], store: PlayerStore, env: Env): Promise<void> {
  const { account } = store;
  const link = account?.[name];
  if (!account || !link) return;
  if (link.expiresAt <= Date.now()) return store.save({ ...account, [name]: undefined });
  if ((link.sendAt ?? Infinity) > Date.now()) return;
  const key = mailedKey(account.id, link.nonce, env.TOKEN_SECRET);
  const letter = answerIn(account.language, () =>
    name === "unconfirmed" ? confirmationLetter(link, key) : signInLetter(link, account.name, key),
  );
  const delivery = await sendMail(letter, env);
  store.update((latest) =>
    latest[name] === link ? { ...latest, [name]: afterTry(link, delivery) } : latest,
  );
}

function afterTry(link: MailedLink, delivery: Delivery): MailedLink {
  if (delivery.outcome !== "retry") return { ...link, sendAt: null, lastDelivery: delivery };
  const failures = link.failures + 1;
  return failures < TRIES_A_LINK
    ? { ...link, failures, sendAt: delivery.at + backoff(failures), lastDelivery: delivery }
    : { ...link, sendAt: null, lastDelivery: { ...delivery, outcome: "refused" } };
}

async function sendGames(store: PlayerStore, env: Env): Promise<void> {
  const { account } = store;
  const now = Date.now();
  if (!account?.email || gamesMailDue(account, now) > now) return;
  const { address, owed } = account.email;
  const asked = owed.slice(0, LIMITS.email.gamesAMail);
  const news = (await Promise.all(asked.map((one) => itemsOf(one, account, store, env)))).flat();

  // The player may have unsubscribed, or gone, while the tables were asked.
  const email = store.account?.email;
  if (!wantsMail(email) || email.address !== address) return;
  if (news.length === 0) return store.update((latest) => allSettled(latest, asked));
  const key = unsubscribeKey(account.id, address, env.TOKEN_SECRET);
  const contents = withOtherGames(news, owed.slice(asked.length), store);
  const letter = answerIn(account.language, () => gamesLetter(email, account, contents, key));
  const lastDelivery = await sendMail(letter, env);

  store.update((latest) => {
    if (latest.email?.address !== address) return latest;
    const again = lastDelivery.outcome === "retry";
    const failures = again ? latest.email.failures + 1 : 0;
    const noted = { ...latest, email: { ...latest.email, lastDelivery, failures } };
    return again ? noted : spending(allSettled(noted, owed), "gameMails", 1, env);
  });
}

function allSettled(account: Account, entries: readonly OwedMail[]): Account {
  return entries.reduce(
    (rest, { table, notices }) => settled(rest, table, Math.max(...notices.map(({ rev }) => rev))),
    account,
  );
}

/** What an entry still has to say, if anything. A table that fails does not hold up the others. */
async function itemsOf(
  { table, game, notices, since, deadline }: OwedMail,
  account: Account,
  store: PlayerStore,
  env: Env,
): Promise<Item[]> {
  const wanted = notices.filter((notice) => isWanted(account, notice));
  if (wanted.length === 0 || since + SHELF_LIFE < Date.now()) return [];
  const item = { table, game, summary: store.listing(table)?.summary ?? null };
  const ofClub = clubNoticeIn(wanted);
  if (ofClub) {
    const words = answerIn(account.language, () => wordedNews(ofClub.news, account.zone));
    return (deadline ?? Infinity) > Date.now() ? [{ ...item, club: ofClub.club, words }] : [];
  }
  const ofTable = tableNoticesIn(wanted);
  try {
    const worded =
      (await tableOf(env, table).wordNotices(account.id, ofTable, account.language)) ??
      answerIn(account.language, () => wordedWithoutTable("", ofTable));
    const best = worded.toSorted((a, b) => byImportance(a.notice, b.notice)).slice(0, 1);
    return best.map(({ body }) => ({ ...item, words: body }));
  } catch (error) {
    logFailure("notices-not-worded", error);
    return [{ ...item, words: null }];
  }
}

/** The news, and then the other games that wait for the player, as far as there is room. */
function withOtherGames(
  news: readonly Item[],
  unasked: readonly OwedMail[],
  store: PlayerStore,
): { items: Item[]; more: number } {
  const waiting = store
    .games(0)
    .filter((summary) => needsYou(summary) && !news.some(({ table }) => table === summary.id))
    .toSorted(byUrgency)
    .map((summary) => ({ table: summary.id, game: summary.game, summary, words: null }));
  const items = [...news, ...waiting].slice(0, LIMITS.email.gamesAMail);
  const all = new Set([...news, ...waiting, ...unasked].map(({ table }) => table));
  return { items, more: all.size - items.length };
}
