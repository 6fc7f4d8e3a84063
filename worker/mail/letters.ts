import { findGame } from "../../shared/games/index.ts";
import { isolated } from "../../shared/isolated.ts";
import type { GameSummary, ListedClub } from "../../shared/protocol/snapshot.ts";
import { shownSummary } from "../../shared/table/views/summary.ts";
import { listed } from "../../shared/voice.ts";
import { language } from "../../shared/wording/language.ts";
import { inert } from "../inert.ts";
import { siteName } from "../messages.ts";
import * as m from "./messages.ts";

/** A mail in plain text. What players typed stands only in `text`, inert, so it can be neither header, markup nor link. */
export interface Letter {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** The BCP 47 tag of its language. */
  readonly language: string;
  /** Where one POST stops such mail (RFC 8058). */
  readonly unsubscribe?: string;
}

interface Addressee {
  readonly address: string;
  readonly site: string;
}

/** One game, or one piece of a club's news, in a mail. */
export interface Item {
  readonly table: string;
  readonly game: string;
  readonly club?: ListedClub;
  readonly summary: GameSummary | null;
  /** `null` if its table was not asked, or did not answer. */
  readonly words: string | null;
}

type Paragraph = readonly (string | false)[];

const SIGNATURE = "-- ";
const RIGHT_TO_LEFT_MARK = "\u200f";

/** Plain text has no `dir`: a line runs the way of its first letter, which may be a name's. */
function directed(line: string): string {
  const isWords = line !== SIGNATURE && !/^https?:\/\//.test(line);
  return isWords && language().dir === "rtl" ? RIGHT_TO_LEFT_MARK + line : line;
}

function letter(to: string, subject: string, ...paragraphs: Paragraph[]): Letter {
  const written = paragraphs.map((lines) =>
    lines.flatMap((line) => (line ? directed(line) : [])).join("\n"),
  );
  const text = `${written.filter(Boolean).join("\n\n")}\n`;
  return { to, subject: directed(subject), text, language: language().tag };
}

/** It holds no word of the player's, since anyone can have it sent to anyone. */
export function confirmationLetter({ address, site }: Addressee, key: string): Letter {
  const link = `${site}/email/confirm#key=${key}`;
  return letter(address, m.confirmSubject(), [m.confirmLead()], [link], [m.confirmIgnore()]);
}

export function signInLetter(
  { address, site, game }: Addressee & { readonly game?: string },
  name: string,
  key: string,
): Letter {
  const link = `${site}/sign-in${game ? `?next=/g/${game}` : ""}#key=${key}`;
  const lead = m.signInLead({ name: inert(name) });
  return letter(address, m.signInSubject(), [lead], [link], [m.signInIgnore()]);
}

/** `more` counts the games for which there was no room. */
export function gamesLetter(
  { address, site }: Addressee,
  { name, zone }: { readonly name: string; readonly zone: string },
  { items, more }: { readonly items: readonly Item[]; readonly more: number },
  key: string,
): Letter {
  const written = letter(
    address,
    subjectOf(items, more),
    ...items.map((item) => paragraphOf(item, site, zone)),
    more > 0 ? [m.moreGames({ count: more }), `${site}/`] : [],
    [SIGNATURE, m.sentTo({ name: inert(name) }), m.notSignedIn(), `${site}/sign-in`],
    [m.unsubscribe(), `${site}/email/unsubscribe#key=${key}`],
  );
  return { ...written, unsubscribe: `${site}/api/unsubscribe/${key}` };
}

function titleOf({ game }: Item): string {
  return findGame(game)?.title ?? siteName();
}

function subjectOf(items: readonly Item[], more: number): string {
  const moves = items.filter(({ summary }) => summary?.yourMove);
  if (more === 0 && moves.length === 1) return m.moveSubject({ game: titleOf(moves[0]) });
  if (more === 0 && moves.length > 1) return m.movesSubject({ count: moves.length });
  const count = items.length + more;
  if (items.some(({ club }) => club)) return m.clubSubject({ count });
  return count > 1 ? m.muchNewsSubject({ count }) : m.newsSubject({ game: titleOf(items[0]) });
}

function paragraphOf(item: Item, site: string, timeZone: string): Paragraph {
  const { table, club, summary, words } = item;
  if (club) return [inert(club.name), inert(words ?? ""), `${site}/c/${club.id}`];
  const others = summary ? shownSummary(summary).others : [];
  const game = titleOf(item);
  const when =
    summary?.deadline &&
    new Date(summary.deadline).toLocaleString(language().locale, {
      timeZone,
      weekday: "long",
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
      timeZoneName: "short",
    });
  return [
    summary?.name ? inert(summary.name) : false,
    others.length > 0 ? m.gameWith({ game, names: inert(listed(others.map(isolated))) }) : game,
    inert(words ?? (summary?.awaited ? m.stillWaiting() : m.someNews())),
    when ? m.timeLeft({ when }) : false,
    `${site}/g/${table}`,
  ];
}
