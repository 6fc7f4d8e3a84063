import { gameOf } from "../games/index.ts";
import { LIMITS } from "../limits.ts";
import type { MemberStatus, QueueRequest } from "../protocol/club.ts";
import { seatWaiting } from "../seating/tables.ts";
import type { Waiter } from "../seating/waiter.ts";
import { isOnHoliday } from "../table/time/rest.ts";
import { DAY, SECOND } from "../time.ts";
import { ratingOf } from "./ratings.ts";
import { tallyOf } from "./standings.ts";
import { memberNumbered, type ClubDraft, type ClubState, type Member } from "./state.ts";
import { gamesByMember, orderTable, roomForTables } from "./tables.ts";

/** A member says whether they want a game, which also shows that they are back. */
export function setWants({ now }: ClubDraft, member: Member, { id, wants }: QueueRequest): void {
  if (id !== undefined && id === member.request) return;
  if (member.wants === "no" || member.away) member.since = now;
  Object.assign(member, { wants, away: false, request: id });
}

/** Gives each member's status, having counted everyone's games once. */
export function statusesIn(club: ClubState, now: number): (member: Member) => MemberStatus {
  const games = gamesByMember(club);
  return ({ n, wants, away, profile: { rest } }) => {
    if (away && wants !== "no") return "away";
    if ((games.get(n) ?? 0) >= (wants === "no" ? 1 : club.terms.gamesAtOnce)) return "playing";
    if (wants === "no") return "out";
    return isOnHoliday(rest, now) ? "holiday" : "waiting";
  };
}

/** Those who could be seated now, the longest waiting first. */
export function waitingIn(club: ClubState, now: number): Member[] {
  const statusOf = statusesIn(club, now);
  return club.members
    .filter((member) => statusOf(member) === "waiting")
    .toSorted((a, b) => a.since - b.since);
}

/** When a waiting member is given bots. A holiday keeps their place, but is not time spent waiting. */
export function botsAt({ terms }: ClubState, member: Member, now: number): number | undefined {
  if (terms.botsAfterSeconds === null) return undefined;
  const back = member.profile.rest.holiday?.to ?? 0;
  return Math.max(member.since, back <= now ? back : 0) + terms.botsAfterSeconds * SECOND;
}

/** Follows every command, so that none has to ask whether it has made a table possible. */
export function seatQueue(draft: ClubDraft): void {
  const { club, now } = draft;
  let dueAt: number | null = null;
  // Where members may play several games, those just seated are waiting still.
  for (let round = 0; round <= LIMITS.club.gamesAtOnce; round++) {
    const seating = seatWaiting(
      waitingIn(club, now).map((member) => waiterOf(club, member, now)),
      {
        seats: club.terms.seats,
        teams: gameOf(club.terms).teams.length,
        room: roomForTables(club),
        mixingWait: mixingWait(club),
      },
      now,
      draft.random,
    );
    dueAt = seating.dueAt;
    if (seating.tables.length === 0) break;
    for (const numbers of seating.tables) seatFromQueue(draft, numbers);
  }
  const next = Math.min(dueAt ?? Infinity, nextReturn(club, now));
  club.seatingAt = next === Infinity ? null : next;
}

function seatFromQueue(draft: ClubDraft, numbers: readonly (number | null)[]): void {
  const seats = numbers.map((n) => memberNumbered(draft.club, n) ?? null);
  const once = seats.filter((member): member is Member => member?.wants === "once");
  orderTable(draft, seats, { once: once.map(({ n }) => n) });
  for (const member of once) member.wants = "no";
}

export function waiterOf(club: ClubState, member: Member, now: number): Waiter<number> {
  const { n, since, recent } = member;
  const { rating } = ratingOf(club.league.ratings, n);
  const { played } = tallyOf(club.league.season, n);
  return { id: n, since, played, rating, recent, botsAt: botsAt(club, member, now) };
}

/** One move's time, if another game is on whose players will want a next one. */
function mixingWait(club: ClubState): number {
  const games = gamesByMember(club);
  const othersWillCome = club.members.some(
    ({ n, wants, away }) => wants !== "no" && !away && games.has(n),
  );
  return othersWillCome ? Math.min((club.terms.secondsPerMove ?? Infinity) * SECOND, DAY) : 0;
}

/** When a full table that is held back for new company opens regardless. `waiting` is longest first. */
export function mixingUntil(club: ClubState, waiting: readonly Member[]): number | null {
  if (waiting.length < club.terms.seats || roomForTables(club) <= 0) return null;
  return waiting[0].since + mixingWait(club);
}

/** When the first of those who are passed over comes back from holiday. */
function nextReturn(club: ClubState, now: number): number {
  const statusOf = statusesIn(club, now);
  const resting = club.members.filter((member) => statusOf(member) === "holiday");
  return Math.min(...resting.map(({ profile }) => profile.rest.holiday?.to ?? Infinity));
}
