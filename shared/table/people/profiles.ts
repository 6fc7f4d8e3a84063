import type { Draft } from "../draft.ts";
import { isKeptOut, reviseKeptOut } from "../lobby/keeping-out.ts";
import { closeTable, vacate } from "../lobby/leaving.ts";
import { passRequestOn } from "../lobby/seat-requests.ts";
import { notify, notifyAll, oweUpdate } from "../notifications/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import {
  amendTurn,
  humansAt,
  NO_PLANNING,
  NOBODY,
  peopleAt,
  personIn,
  personOf,
  type Profile,
  type Seated,
  seatOf,
  statusOf,
  type TableState,
  turnOf,
} from "../state.ts";
import { clockTime, withHoliday } from "../time/clock.ts";
import { NO_REST } from "../time/rest.ts";
import { endIfAbandoned, handToBot } from "./absence.ts";
import { reassigned, talkIn } from "./talk.ts";

/** Takes in a player's latest profile, which may come twice or out of order. */
export function updateProfile(draft: Draft, profile: Profile): void {
  const { table } = draft;
  table.declined = table.declined.map((one) =>
    one.id === profile.id ? { ...one, name: profile.name } : one,
  );
  reviseKeptOut(table, profile.id, profile);
  const seat = seatOf(table, profile.id);
  const person = personIn(table, seat);
  if (seat === null || !person || person.profile.rev >= profile.rev) return;
  takeProfile(draft, { seat, person }, profile);
}

/** A running clock follows the profile's holiday. */
function takeProfile({ table, now }: Draft, { seat, person }: Seated, profile: Profile): void {
  person.profile = profile;
  const clock = turnOf(table, seat)?.clock;
  if (clock)
    amendTurn(table, seat, {
      clock: withHoliday(table, clock, profile.rest.holiday, clockTime(table, now)),
    });
}

/** Whether this table has heard that the device was signed out. */
export function isSignedOut(table: TableState, player: string, device: string): boolean {
  return personOf(table, player)?.profile.signedOut.includes(device) ?? false;
}

/**
 * A guest has signed in as `heir`, who gets their seat. If the heir has one here already, the
 * guest's goes to a bot, since nobody may hold two hands.
 */
export function mergePlayer(draft: Draft, guest: string, heir: Profile): void {
  const { table } = draft;
  const seated = seatedAt(table, guest);
  if (table.host === guest) table.host = heir.id;
  if (seated.ok && seatOf(table, heir.id) === null) takeProfile(draft, seated.value, heir);
  else disown(draft, guest);
  replaceTraces(draft, guest, heir);
  unseatIfKeptOut(draft, heir.id);
  // The heir must know of this table, seated or not, for an export or a deletion to reach it.
  oweUpdate(draft, heir.id);
}

/** A merge can show that someone seated is someone kept out. A host, or a game under way, is left alone. */
function unseatIfKeptOut(draft: Draft, id: string): void {
  const { table } = draft;
  const seat = seatOf(table, id);
  if (seat === null || !isKeptOut(table, id)) return;
  if (table.play || table.host === id) return reviseKeptOut(table, id, null);
  notify(draft, seat, { kind: "removed" });
  vacate(draft, seat);
}

/** A player has deleted their account: a bot gets the seat, and their name and words go. The last takes the table with them. */
export function erasePlayer(draft: Draft, id: string): void {
  disown(draft, id);
  for (const { person } of peopleAt(draft.table)) {
    person.planNote &&= person.planNote.map((note) =>
      note.kind === "text" ? { ...note, text: null } : note,
    );
  }
  replaceTraces(draft, id, null);
  if (humansAt(draft.table).every(({ person }) => person.profile.id === NOBODY)) closeTable(draft);
}

/** The name goes too, since nothing will link the seat to an account that could erase it later. */
function disown(draft: Draft, id: string): void {
  const { table } = draft;
  const seat = seatOf(table, id);
  const person = personIn(table, seat);
  if (seat === null || !person) return;
  if (!table.play) return vacate(draft, seat);
  person.profile = {
    id: NOBODY,
    rev: 0,
    name: "",
    rest: NO_REST,
    reachable: false,
    ...(person.profile.bot && { bot: true }),
    signedOut: [],
  };
  if (statusOf(table) === "over") return;
  if (person.presence === "here") notifyAll(draft, { kind: "absent", seat });
  if (person.presence !== "resigned") handToBot(draft, table.play, { seat, person }, "absent");
  Object.assign(person, NO_PLANNING);
  endIfAbandoned(draft, table.play);
}

/** Whatever else refers to a player who no longer exists goes to their heir, or is erased. */
function replaceTraces(draft: Draft, id: string, heir: Profile | null): void {
  const { table } = draft;
  const successor = heir?.id ?? NOBODY;
  if (table.host === id) table.host = successor;
  if (table.name?.by === id) table.name = heir ? { ...table.name, by: heir.id } : undefined;
  for (const { person } of peopleAt(table)) {
    if (person.invitation?.by === id) person.invitation = { ...person.invitation, by: successor };
    person.formerly = person.formerly.map((one) => (one === id ? successor : one));
  }
  table.declined = table.declined.filter((one) => one.id !== id);
  table.removed = table.removed.filter((one) => one !== id);
  reviseKeptOut(table, id, heir);
  passRequestOn(table, id, heir?.id ?? null);
  draft.talk = reassigned(talkIn(draft), id, heir?.id ?? null);
  table.talkRev++;
  draft.gone = id;
}
