import { findGame } from "../games/index.ts";
import { randomId } from "../ids.ts";
import { LIMITS } from "../limits.ts";
import { owe } from "../outbox.ts";
import type { ClubEdit, HouseTerms, NewClub } from "../protocol/club.ts";
import { diff } from "../protocol/patch.ts";
import { ok, refuse, type Refusal, type Result } from "../refusal.ts";
import { checkSeatCount } from "../table/lobby/lobby.ts";
import { changedTerms } from "../table/lobby/terms.ts";
import { NOBODY } from "../table/state.ts";
import { dropMember } from "./members.ts";
import * as m from "./messages.ts";
import { oweNews } from "./news.ts";
import { newLeague } from "./seasons.ts";
import { memberNumbered, type ClubDraft, type ClubState, type Member } from "./state.ts";

/** A club with no members, ready for its founder to join. */
export function requestedClub(id: string, request: NewClub, now: number): Result<ClubState> {
  const terms = changedHouseTerms({ ...request, options: {}, bankSeconds: null }, request);
  if (!terms.ok) return terms;
  return ok({
    id,
    // A repeated request can found a closed club again, whose members must not think its word old.
    rev: now,
    name: request.name,
    terms: terms.value,
    termsRev: 0,
    key: null,
    activeAt: now,
    members: [],
    nextMember: 1,
    former: [],
    barred: [],
    tables: [],
    results: [],
    league: newLeague(now),
    seatingAt: null,
    night: null,
    nightReminder: null,
    webhook: null,
    outbox: {},
    closed: false,
  });
}

/** Checks house terms as a table's are checked, so that every table that the club orders can open. */
function changedHouseTerms(old: HouseTerms, change: Omit<ClubEdit, "from">): Result<HouseTerms> {
  const game = findGame(change.game ?? old.game);
  if (!game) return refuse("unknown-game", m.unknownGame);
  const base = game.id === old.game ? old : { ...old, options: {}, seats: game.usualSeats };
  const {
    seats = base.seats,
    gamesAtOnce = old.gamesAtOnce,
    botsAfterSeconds = old.botsAfterSeconds,
    botLevel = old.botLevel,
  } = change;
  const badCount = checkSeatCount(game, seats);
  if (badCount) return badCount;
  const before = {
    options: base.options,
    secondsPerMove: old.secondsPerMove,
    bankSeconds: old.bankSeconds ?? undefined,
  };
  const terms = changedTerms(game, before, change, NOBODY);
  if (!terms.ok) return terms;
  const { options, secondsPerMove, bankSeconds = null } = terms.value;
  const table = { game: game.id, seats, options, secondsPerMove, bankSeconds };
  return ok({ ...table, gamesAtOnce, botsAfterSeconds, botLevel });
}

/** Tables that are open keep the terms that they began with. */
export function editTerms({ club, now }: ClubDraft, edit: ClubEdit): Refusal | void {
  const terms = changedHouseTerms(club.terms, edit);
  if (!terms.ok) return terms;
  const { name = club.name, from } = edit;
  if (name === club.name && diff(club.terms, terms.value).length === 0) return;
  if (from !== club.termsRev) return refuse("changed", m.termsChanged);
  if (name !== club.name || terms.value.game !== club.terms.game)
    for (const { profile } of club.members) owe(club, profile.id, now);
  Object.assign(club, { name, terms: terms.value, termsRev: from + 1 });
}

export function setOrganiser({ club }: ClubDraft, n: number, organiser: boolean): Refusal | void {
  const member = memberNumbered(club, n);
  if (!member) return refuse("no-such-member", m.noSuchMember);
  member.organiser = organiser;
  if (!club.members.some((one) => one.organiser)) return refuse("last-organiser", m.lastOrganiser);
}

export function removeMember(
  draft: ClubDraft,
  by: Member,
  n: number,
  bar: boolean,
): Refusal | void {
  const { club } = draft;
  const member = memberNumbered(club, n);
  if (member === by) return refuse("yourself", m.removingYourself);
  if (n < 1 || n >= club.nextMember) return refuse("no-such-member", m.noSuchMember);
  if (member) {
    dropMember(draft, member);
    oweNews(club, member.profile.id, { kind: "removed" }, draft.now);
  }
  if (bar) return barFormer(club, n);
}

/** Someone who has gone already can be barred too, so leaving first is no way round it. */
function barFormer(club: ClubState, n: number): Refusal | void {
  const former = club.former.find((one) => one.n === n);
  if (club.barred.some((one) => one.n === n || one.id === former?.id)) return;
  if (!former) return refuse("no-such-member", m.noSuchMember);
  if (club.barred.length >= LIMITS.club.barred)
    return refuse("too-many-barred", () => m.tooManyBarred({ count: LIMITS.club.barred }));
  club.barred = [...club.barred, former];
}

export function unbar({ club }: ClubDraft, n: number): void {
  club.barred = club.barred.filter((one) => one.n !== n);
}

/** `from` is the key that was seen. If it is out of date, the link has been replaced already. */
export function replaceLink({ club, random }: ClubDraft, from = club.key): void {
  if (from === club.key) club.key = randomId(random);
}

/** Games that have begun go on as any others do. Without `by` the club has lapsed, and goes quietly. */
export function closeClub({ club, now }: ClubDraft, by?: Member): void {
  for (const member of club.members) {
    if (by && member !== by) oweNews(club, member.profile.id, { kind: "closed" }, now);
    else owe(club, member.profile.id, now);
  }
  Object.assign(club, { members: [], former: [], barred: [], tables: [], closed: true });
}
