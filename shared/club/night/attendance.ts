import { gameOf } from "../../games/index.ts";
import { LIMITS } from "../../limits.ts";
import type { Attendance } from "../../protocol/night.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import { seatWaiting } from "../../seating/tables.ts";
import { restApplies } from "../../table/time/rest.ts";
import { MINUTE, SECOND } from "../../time.ts";
import { waiterOf } from "../queue.ts";
import { memberNumbered, type ClubDraft, type ClubState, type Member } from "../state.ts";
import { orderTable, roomForTables } from "../tables.ts";
import * as m from "./messages.ts";
import type { Night } from "./night.ts";
import { eveningAt } from "./schedule.ts";

/** A page in sight is heard from every minute. Anyone quieter is asked at the table whether they are ready. */
const JUST_HEARD = 90 * SECOND;

export const NO_NIGHT = refuse("no-night", m.noNight);

/** A member's word that they are at game night, and want one game. */
export interface Here {
  readonly since: number;
  readonly heardAt: number;
  /** The table that they were given, until it begins. */
  readonly table?: string;
}

export function attend(draft: ClubDraft, member: Member, { id, say }: Attendance): Refusal | void {
  const { club, now } = draft;
  if (id !== undefined && id === member.nightRequest) return;
  const { night } = club;
  if (say === "gone") return void delete member.here;
  if (!night) return NO_NIGHT;
  if (!isOpen(night, now))
    return refuse("night-not-open", () => m.notOpen({ minutes: LIMITS.night.earlyMinutes }));

  const here = member.here && holds(member.here, now) ? member.here : undefined;
  if (here || say === "here") member.here = { since: now, ...here, heardAt: now };
  if (say === "still") return;
  member.nightRequest = id;
  if (say === "here") return void (member.away = false);
  if (!here) return refuse("not-present", m.notPresent);
  if (now < night.startsAt) return refuse("night-not-begun", m.notBegun);
  if (!here.table) seatPresent(draft, night, { bots: true });
}

/** The members who are there and free, the longest waiting first. A slow game keeps nobody out. */
export function presentIn(club: ClubState, now: number): { member: Member; here: Here }[] {
  const playing = liveTablesByMember(club);
  return club.members
    .flatMap((member) => {
      const { here, n } = member;
      return here && !here.table && holds(here, now) && !playing.has(n) ? { member, here } : [];
    })
    .toSorted((a, b) => a.here.since - b.here.since);
}

export function liveTablesByMember({ tables }: ClubState): Map<number | null, string> {
  const live = tables.filter(({ terms }) => !restApplies(terms.secondsPerMove));
  return new Map(
    live.flatMap(({ id, seats }) =>
      seats.flatMap((seat) =>
        seat.kind === "person" && seat.presence === "here" ? [[seat.member, id] as const] : [],
      ),
    ),
  );
}

export function seatPresent(draft: ClubDraft, night: Night, { bots = false } = {}): void {
  const { club, now, random } = draft;
  const { tables } = seatWaiting(
    presentIn(club, now).map(({ member, here }) => ({
      ...waiterOf(club, member, now),
      since: here.since,
      botsAt: bots ? now : undefined,
    })),
    { seats: club.terms.seats, teams: gameOf(club.terms).teams.length, room: roomForTables(club) },
    now,
    random,
  );
  const terms = { ...club.terms, secondsPerMove: night.secondsPerMove, bankSeconds: null };
  for (const numbers of tables) {
    const seats = numbers.map((n) => memberNumbered(club, n) ?? null);
    const present = seats.every((one) => !one?.here || now - one.here.heardAt <= JUST_HEARD);
    const { id } = orderTable(draft, seats, { terms, present });
    for (const one of seats) if (one?.here) one.here = { ...one.here, table: id };
  }
}

/** A game uses a member's word up, since they may leave when it ends. One that never begins gives it back. */
export function followPresent({ club, now }: ClubDraft): void {
  const open = club.night !== null && isOpen(club.night, now);
  for (const member of club.members) {
    if (!member.here) continue;
    const here = open ? followed(club, member, member.here, now) : undefined;
    if (here) member.here = here;
    else delete member.here;
  }
}

function followed(club: ClubState, member: Member, here: Here, now: number): Here | undefined {
  if (!here.table) return holds(here, now) ? here : undefined;
  const table = club.tables.find(({ id }) => id === here.table);
  if (table) return table.status === "open" ? here : undefined;
  const wasPlayed = club.results.some(({ id }) => id === here.table);
  // The club has marked as away whoever did not come.
  return wasPlayed || member.away ? undefined : { since: here.since, heardAt: now };
}

function holds({ heardAt, table }: Here, now: number): boolean {
  return table !== undefined || now - heardAt < LIMITS.night.presenceMinutes * MINUTE;
}

function isOpen({ startsAt }: Night, now: number): boolean {
  const { opensAt, endsAt } = eveningAt(startsAt);
  return opensAt <= now && now < endsAt;
}
