import { gameOf } from "../games/index.ts";
import { labelsOf } from "../labels.ts";
import { verdictFor } from "../outcome.ts";
import type {
  ClubSeatView,
  ClubTableView,
  ClubView,
  MemberView,
  SeasonStandings,
} from "../protocol/club.ts";
import { ok, type Result } from "../refusal.ts";
import type { Preview } from "../table/views/summary.ts";
import * as m from "./messages.ts";
import type { ClubUpdate } from "./news.ts";
import { nightView } from "./night/night.ts";
import { botsAt, mixingUntil, statusesIn, waitingIn } from "./queue.ts";
import { NO_SUCH_SEASON } from "./season-end.ts";
import { seasonStandings, seasonView, standingsOf } from "./seasons.ts";
import { bestPartnerships } from "./standings.ts";
import {
  memberOf,
  type ClubResult,
  type ClubSeat,
  type ClubState,
  type ClubTable,
} from "./state.ts";
import { roomForTables } from "./tables.ts";
import { webhookView } from "./webhook/posts.ts";

type LabelOf = (member: number | null) => string;
type SeatOf = (seat: ClubSeat) => ClubSeatView;

/** A club as one person sees it. It is built field by field, and holds no player's id. */
export function viewOf(club: ClubState, player: string | null, now: number): ClubView {
  const { league } = club;
  const you = memberOf(club, player);
  const labelOf = labelsIn(club);
  const gone = new Set(club.former.map(({ n }) => n));
  const seatOf = (seat: ClubSeat): ClubSeatView => seatView(seat, labelOf, gone);
  const waiting = waitingIn(club, now);
  const bots = Math.min(...waiting.map((member) => botsAt(club, member, now) ?? Infinity));
  return {
    id: club.id,
    name: club.name,
    terms: club.terms,
    termsRev: club.termsRev,
    you: you?.n ?? null,
    key: you ? club.key : null,
    members: membersIn(club, labelOf, now),
    queue: waiting.map(({ n }) => n),
    botsAt: bots === Infinity ? null : bots,
    mixingUntil: mixingUntil(club, waiting),
    atTableLimit: roomForTables(club) <= 0,
    tables: [
      ...club.tables.map((table) => runningView(table, seatOf)).toReversed(),
      ...club.results.map((result) => resultView(result, seatOf)).toReversed(),
    ],
    season: seasonView(league.season, labelOf),
    partnerships: bestPartnerships(league.season, gone).map(({ members, played, won }) => ({
      names: members.map(labelOf),
      played,
      won,
    })),
    archive: league.archive.map((season) => seasonView(season, labelOf)),
    night: nightView(club, you, now),
    webhook: you?.organiser ? webhookView(club) : null,
    barred: you?.organiser ? club.barred.map(({ n, name }) => ({ n, name })) : [],
  };
}

/** What a player's own object is told. */
export function updateFor(club: ClubState, player: string): ClubUpdate {
  const { id, name, terms, rev, outbox } = club;
  const profileRev = memberOf(club, player)?.profile.rev ?? null;
  return {
    club: { id, name, game: terms.game },
    rev,
    profileRev,
    news: outbox[player]?.news ?? [],
  };
}

/** What a chat app shows for the club's link. A pinned preview is kept for months, so it counts nobody. */
export function clubPreviewOf({ name, terms }: Pick<ClubView, "name" | "terms">): Preview {
  return {
    title: m.previewTitle({ club: name }),
    description: m.previewDescription({ game: gameOf(terms).title, seats: terms.seats }),
  };
}

export function standingsIn(club: ClubState, n = club.league.season.n): Result<SeasonStandings> {
  const numbers = club.members.map((member) => member.n);
  const standings = seasonStandings(club.league, n, numbers, labelsIn(club));
  return standings ? ok(standings) : NO_SUCH_SEASON;
}

/**
 * Gives each member's name, made unlike any other. Someone who has gone keeps theirs unless they are
 * barred, and it never changes a member's label.
 */
export function labelsIn({ members, former, barred }: ClubState): LabelOf {
  const present = members.map(({ n, profile }) => ({ n, name: profile.name }));
  const barredIds = new Set(barred.map(({ id }) => id));
  const gone = former.filter(({ id }) => !barredIds.has(id));
  const ofGone = gone.length > 0 ? labelled([...present, ...gone]) : [];
  const labels = new Map([...ofGone, ...labelled(present)]);
  return (member) => (member === null ? undefined : labels.get(member)) ?? m.formerMember();
}

function labelled(people: readonly { n: number; name: string }[]): [number, string][] {
  const numbers = people.map(({ n }) => n);
  const names = people.map(({ name }) => name);
  return labelsOf(names, numbers).map((label, index) => [numbers[index], label]);
}

function membersIn(club: ClubState, labelOf: LabelOf, now: number): MemberView[] {
  const statusOf = statusesIn(club, now);
  const members = new Map(club.members.map((member) => [member.n, member]));
  return standingsOf(club.league, [...members.keys()]).flatMap((standing) => {
    const member = members.get(standing.n);
    if (!member) return [];
    const { profile, organiser, wants } = member;
    const { name, avatar } = profile;
    const label = labelOf(member.n);
    return { ...standing, name, label, avatar, organiser, wants, status: statusOf(member) };
  });
}

function runningView(table: ClubTable, seatOf: SeatOf): ClubTableView {
  const { id, status, openedAt } = table;
  const seats = table.seats.map(seatOf);
  return { id, status, game: table.terms.game, openedAt, endedAt: null, seats };
}

function resultView(result: ClubResult, seatOf: SeatOf): ClubTableView {
  const { id, game, openedAt, endedAt, outcome } = result;
  const seats = result.seats.map((one, seat): ClubSeatView => {
    const verdict = verdictFor(outcome, gameOf(result), seat);
    // As in the standings, nobody is credited with what their stand-in won.
    return { ...seatOf(one), verdict: verdict && outcome[seat].left ? "lost" : verdict };
  });
  return { id, status: "over", game, openedAt, endedAt, seats };
}

function seatView(seat: ClubSeat, labelOf: LabelOf, gone: ReadonlySet<number>): ClubSeatView {
  if (seat.kind === "bot")
    return { member: null, bot: true, name: m.bot(), presence: null, verdict: null };
  const member = seat.member !== null && gone.has(seat.member) ? null : seat.member;
  return { member, bot: false, name: labelOf(seat.member), presence: seat.presence, verdict: null };
}
