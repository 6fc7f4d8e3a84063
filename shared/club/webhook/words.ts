import { teamOf } from "../../game.ts";
import { findGame } from "../../games/index.ts";
import { isolated } from "../../isolated.ts";
import type { ClubSeatView, ClubTableView, ClubView } from "../../protocol/club.ts";
import { startWithin } from "../../protocol/text.ts";
import { MINUTE, spanInWords } from "../../time.ts";
import { listed } from "../../voice.ts";
import * as m from "./messages.ts";
import type { News } from "./posts.ts";

/** With these two, a post stays within Discord's 2,000 characters however its names are escaped. */
const MOST_NAMES = 8;
const LONGEST_NAME = 48;

export interface Words {
  readonly body: string;
  /** The page that the post links to. */
  readonly path: string;
}

/** Words news from a spectator's view of the club, so that it can tell nothing more. `null` if it no longer holds. */
export function wordNews(news: News, club: ClubView, now: number): Words | null {
  const body = bodyOf(news, club, now);
  return body ? { body, path: "table" in news ? `/g/${news.table}` : `/c/${club.id}` } : null;
}

function bodyOf(news: News, club: ClubView, now: number): string | undefined {
  const table = club.tables.find(({ id }) => "table" in news && id === news.table);
  switch (news.kind) {
    case "started":
      return table && start(table);
    case "result":
      return table && result(table);
    case "standings":
      return standings(club);
    case "season":
      return seasonEnd(club, news.n);
    case "night":
      return club.night?.startsAt === news.startsAt && news.startsAt > now
        ? m.nightSoon({ wait: spanInWords(Math.ceil((news.startsAt - now) / MINUTE) * MINUTE) })
        : undefined;
    case "hold-up": {
      const seat = table?.endedAt === null ? table.seats[news.seat] : undefined;
      if (seat?.presence !== "here" || news.deadline <= now) return undefined;
      return m.holdUp({ name: shown(seat.name), left: spanInWords(news.deadline - now) });
    }
  }
}

function start({ game, seats }: ClubTableView): string {
  const rulebook = findGame(game);
  if (rulebook?.teams.length !== 2) return m.started({ names: namesOf(seats) });
  const team = (n: number): string =>
    namesOf(seats.filter((_, seat) => teamOf(rulebook, seat) === n));
  return m.startedInTeams({ one: team(0), other: team(1) });
}

function result({ seats }: ClubTableView): string {
  const who = (wanted: ClubSeatView["verdict"]): string =>
    namesOf(seats.filter(({ verdict }) => verdict === wanted));
  if (who("won")) return m.won({ winners: who("won"), losers: who("lost") });
  return who("drawn") ? m.drawn({ names: who("drawn") }) : m.noWinner({ names: namesOf(seats) });
}

function standings({ members, season }: ClubView): string | undefined {
  const lines = members.flatMap(({ place, label, won, played }) =>
    place === null ? [] : m.standing({ place, name: shown(label), won, played }),
  );
  if (lines.length === 0) return undefined;
  const count = lines.length - MOST_NAMES;
  const more = count > 0 ? [m.andMore({ count })] : [];
  return [m.standings({ n: season.n }), ...lines.slice(0, MOST_NAMES), ...more].join("\n");
}

function seasonEnd({ archive }: ClubView, n: number): string {
  const champions = archive.find((season) => season.n === n)?.champions ?? [];
  const count = champions.length;
  if (count === 0 || count > MOST_NAMES) return m.seasonOver({ n });
  return m.seasonWon({ n, count, names: listed(champions.map(shown)) });
}

function namesOf(seats: readonly ClubSeatView[]): string {
  return listed(seats.map(({ name }) => shown(name)));
}

/** A letter can carry any number of marks, so a name is cut by its length in code units. */
export function shown(name: string): string {
  if (name.length <= LONGEST_NAME) return isolated(name);
  return isolated(`${startWithin(name, LONGEST_NAME - 1)}…`);
}
