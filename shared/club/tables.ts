import { sideOf } from "../game.ts";
import { gameOf } from "../games/index.ts";
import { randomId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { keyOf, owe } from "../outbox.ts";
import type { Outcome } from "../outcome.ts";
import type { TableOrder, TableReport } from "../table/organised.ts";
import { recordResult } from "./seasons.ts";
import {
  memberIn,
  memberNumbered,
  memberOf,
  type ClubDraft,
  type ClubSeat,
  type ClubState,
  type ClubTable,
  type Member,
  type TableTerms,
} from "./state.ts";
import { postHoldUps } from "./webhook/posts.ts";

/** How many of a member's games bear on whom they meet next. */
const MEETINGS_KEPT = 3;

interface Occasion extends Pick<TableOrder, "present"> {
  /** The house terms, if not given. */
  readonly terms?: TableTerms;
  readonly once?: readonly number[];
}

/** Saves the seating together with the order to open it, so that nobody can be seated twice. `null` is a bot. */
export function orderTable(
  { club, now, random }: ClubDraft,
  seats: readonly (Member | null)[],
  { terms = club.terms, once = [], present }: Occasion = {},
): ClubTable {
  const { game, options, secondsPerMove, bankSeconds, botLevel } = terms;
  const id = randomId(random);
  const table: ClubTable = {
    id,
    terms: { game, options, secondsPerMove, bankSeconds, botLevel },
    openedAt: now,
    status: "open",
    seats: seats.map((one) =>
      one ? { kind: "person", member: one.n, presence: "here" } : { kind: "bot" },
    ),
    players: seats.map((one) => one?.profile.id ?? null),
    once,
    order: {
      id,
      game,
      options,
      secondsPerMove,
      bankSeconds: bankSeconds ?? undefined,
      organiser: { kind: "club", id: club.id, name: club.name },
      seats: seats.map((one) => one?.profile ?? botLevel),
      present,
    },
    rev: -1,
  };
  club.tables.push(table);
  for (const member of seats) if (member) member.since = now;
  owe(club, keyOf("table", id), now);
  return table;
}

export function roomForTables({ tables }: ClubState): number {
  return LIMITS.club.runningTables - tables.length;
}

/** How many seats each member has, or could take back from a stand-in. Those with none are left out. */
export function gamesByMember({ tables }: ClubState): Map<number, number> {
  const games = new Map<number, number>();
  for (const seat of tables.flatMap(({ seats }) => seats)) {
    if (seat.kind === "person" && seat.member !== null && seat.presence !== "resigned")
      games.set(seat.member, (games.get(seat.member) ?? 0) + 1);
  }
  return games;
}

/** Takes in how a table stands. A report may come twice, or after a later one. */
export function takeReport(draft: ClubDraft, report: TableReport): void {
  const { club } = draft;
  const table = club.tables.find(({ id }) => id === report.table);
  if (!table || report.rev <= table.rev) return;
  Object.assign(table, { rev: report.rev, order: null });
  delete club.outbox[keyOf("table", table.id)];
  if (report.status === "closed") return disband(draft, table, report.missing);

  table.seats = table.seats.map((seat, index) => followSeat(draft, seat, report.seats[index]));
  if (table.status === "open" && report.status !== "open") noteMeeting(club, table);
  postHoldUps(draft, report);
  if (report.status !== "over") table.status = report.status;
  else if (report.outcome) finish(draft, table, report.outcome, report.ending?.reason);
}

/** The club hears of a merge for itself, so a report can take a seat from a member but never give one. */
function followSeat(
  { club, now }: ClubDraft,
  seat: ClubSeat,
  { player, presence }: TableReport["seats"][number],
): ClubSeat {
  if (seat.kind === "bot" || presence === null) return seat;
  const n = player === null ? null : seat.member;
  const member = memberNumbered(club, n);
  if (member && presence !== seat.presence) {
    member.away = presence === "absent";
    member.since = now;
  }
  return { kind: "person", member: n, presence };
}

function noteMeeting(club: ClubState, table: ClubTable): void {
  const game = gameOf(table.terms);
  const seated = membersAt(club, table);
  for (const { seat, member } of seated) {
    const others = (together: boolean): number[] =>
      seated
        .filter(
          (one) =>
            one.seat !== seat && (sideOf(game, one.seat) === sideOf(game, seat)) === together,
        )
        .map((one) => one.member.n);
    const meeting = { partners: others(true), opponents: others(false) };
    member.recent = [meeting, ...member.recent].slice(0, MEETINGS_KEPT);
  }
}

function finish(draft: ClubDraft, table: ClubTable, outcome: Outcome, reason?: string): void {
  const { club, now } = draft;
  const { id, terms, openedAt, seats } = table;
  const result = { id, game: terms.game, openedAt, endedAt: now, seats, outcome };
  club.tables = club.tables.filter((one) => one !== table);
  club.results = [...club.results, result].slice(-LIMITS.club.results);
  recordResult(club.league, { game: gameOf(terms), members: seats.map(memberIn), outcome });
  club.activeAt = now;
  for (const { seat, member } of membersAt(club, table)) {
    if (outcome[seat].left === "resigned") continue;
    member.since = now;
    // Without a clock no stand-in comes, and this is the only sign that everyone has vanished.
    if (reason === "abandoned" && outcome[seat].left === null) member.away = true;
  }
}

/** The table never began. Those who came are in the queue again, and the others leave it. */
function disband({ club }: ClubDraft, table: ClubTable, missing: readonly string[]): void {
  club.tables = club.tables.filter((one) => one !== table);
  const absent = missing.map((id) => memberOf(club, id));
  for (const { member } of membersAt(club, table)) {
    if (absent.includes(member) || missing.length === 0) member.away = true;
    else if (table.once.includes(member.n) && member.wants === "no") member.wants = "once";
  }
}

function membersAt(club: ClubState, { seats }: ClubTable): { seat: number; member: Member }[] {
  return seats.flatMap((one, seat) => {
    const member = memberNumbered(club, memberIn(one));
    return member ? [{ seat, member }] : [];
  });
}
