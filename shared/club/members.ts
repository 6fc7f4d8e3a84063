import { LIMITS } from "../limits.ts";
import { owe } from "../outbox.ts";
import type { JoinClub } from "../protocol/club.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { Profile } from "../table/state.ts";
import * as m from "./messages.ts";
import { dropFromLeague, mergeInLeague } from "./seasons.ts";
import {
  formerOf,
  memberIn,
  memberOf,
  type ClubDraft,
  type ClubSeat,
  type ClubState,
  type Member,
} from "./state.ts";

export const NOT_MEMBER = refuse("not-member", m.notMember);

/** Whether someone may see the club: a member always, and anyone else by its current link. */
export function checkLink(club: ClubState, player: string | null, key?: string): Refusal | void {
  if (club.key !== null && key !== club.key && !memberOf(club, player))
    return refuse("wrong-link", m.oldLink);
}

/** Joining again changes nothing. The first to join is the organiser. */
export function join(draft: ClubDraft, profile: Profile, request: JoinClub = {}): Refusal | void {
  const { club, now } = draft;
  if (memberOf(club, profile.id)) return updateProfile(draft, profile);
  const refusal = checkLink(club, profile.id, request.key);
  if (refusal) return refusal;
  if (club.barred.some(({ id }) => id === profile.id)) return refuse("barred", m.barred);
  if (club.members.length >= LIMITS.club.members)
    return refuse("club-full", () => m.clubFull({ count: LIMITS.club.members }));
  const former = formerOf(club, profile.id);
  club.former = club.former.filter((one) => one !== former);
  const member: Member = {
    n: former?.n ?? club.nextMember++,
    profile,
    organiser: club.members.length === 0,
    wants: request.wants ?? "no",
    since: now,
    away: false,
    recent: [],
  };
  club.members.push(member);
  claimSeats(club, member);
  owe(club, profile.id, now);
}

/** Someone who left during a game, and has come back, is playing it still. */
function claimSeats(club: ClubState, { n, profile }: Member): void {
  for (const table of club.tables) {
    table.seats = table.seats.map((seat, index) =>
      seat.kind === "person" && table.players[index] === profile.id ? { ...seat, member: n } : seat,
    );
  }
}

/** Their games go on and count, so leaving sheds no defeat. The role passes on, and the last to go closes the club. */
export function dropMember({ club, now }: ClubDraft, member: Member): void {
  club.members = club.members.filter((one) => one !== member);
  const { id, name } = member.profile;
  club.former = [...club.former, { n: member.n, id, name }];
  if (club.former.length > LIMITS.club.former) forget(club, club.former[0].n);
  owe(club, id, now);
  if (club.members.length === 0) club.closed = true;
  else if (!club.members.some(({ organiser }) => organiser))
    (club.members.find(({ away }) => !away) ?? club.members[0]).organiser = true;
}

function forget(club: ClubState, n: number): void {
  club.former = club.former.filter((one) => one.n !== n);
  renumber(club, n, null);
  dropFromLeague(club.league, n);
}

/** Takes in a player's latest profile, which may come twice or out of order. */
export function updateProfile({ club }: ClubDraft, profile: Profile): void {
  const member = memberOf(club, profile.id);
  if (member && member.profile.rev < profile.rev) member.profile = profile;
}

/** A player has deleted their account. */
export function erasePlayer(draft: ClubDraft, id: string): void {
  const member = memberOf(draft.club, id);
  if (member) dropMember(draft, member);
  const former = formerOf(draft.club, id);
  if (former) forget(draft.club, former.n);
  replaceTraces(draft.club, id, null);
}

/** A guest has signed in as `heir`. If both were members they become one, and a bar on either holds. */
export function mergePlayer(draft: ClubDraft, id: string, heir: Profile): void {
  const { club, now } = draft;
  const [guest, kept] = [memberOf(club, id), memberOf(club, heir.id)];
  replaceTraces(club, id, heir.id);
  if (guest && kept) absorb(club, guest, kept);
  else if (guest) guest.profile = heir;
  const member = kept ?? guest;
  mergeFormer(club, id, heir, member);
  if (member) claimSeats(club, member);
  if (member?.organiser) club.barred = club.barred.filter((one) => one.id !== heir.id);
  else if (member && club.barred.some((one) => one.id === heir.id)) dropMember(draft, member);
  owe(club, heir.id, now);
}

function absorb(club: ClubState, guest: Member, kept: Member): void {
  club.members = club.members.filter((one) => one !== guest);
  kept.organiser ||= guest.organiser;
  kept.away = false;
  if (kept.wants === "no" || guest.wants === "always")
    Object.assign(kept, { wants: guest.wants, since: guest.since });
  mergeRecords(club, guest.n, kept.n);
}

/** What either account did before it left goes to `member`, or else waits for the heir. */
function mergeFormer(club: ClubState, id: string, heir: Profile, member?: Member): void {
  const gone = club.former.filter((one) => one.id === id || one.id === heir.id);
  if (gone.length === 0) return;
  const { n } = member ?? gone[0];
  for (const one of gone) if (one.n !== n) mergeRecords(club, one.n, n);
  club.former = club.former.filter((one) => !gone.includes(one));
  if (!member) club.former = [...club.former, { n, id: heir.id, name: heir.name }];
}

function mergeRecords(club: ClubState, from: number, into: number): void {
  renumber(club, from, into);
  mergeInLeague(club.league, from, into);
}

/** Gives one member's seats to another, or to nobody. Nobody has two at one table. */
function renumber(club: ClubState, from: number, to: number | null): void {
  const moved = (seats: readonly ClubSeat[]): ClubSeat[] => {
    const member = seats.some((seat) => memberIn(seat) === to) ? null : to;
    return seats.map((seat) => (memberIn(seat) === from ? { ...seat, member } : seat));
  };
  for (const table of club.tables) table.seats = moved(table.seats);
  club.results = club.results.map((result) => ({ ...result, seats: moved(result.seats) }));
}

/** Whatever else names a player who no longer exists goes to their heir, or is erased. */
function replaceTraces(club: ClubState, id: string, heir: string | null): void {
  const isBarred = club.barred.some((one) => one.id === heir);
  club.barred = club.barred.flatMap((one) => {
    if (one.id !== id) return one;
    return heir === null || isBarred ? [] : { ...one, id: heir };
  });
  for (const table of club.tables) {
    const successor = table.players.includes(heir) ? null : heir;
    table.players = table.players.map((player) => (player === id ? successor : player));
  }
  delete club.outbox[id];
}
