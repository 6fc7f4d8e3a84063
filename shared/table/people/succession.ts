import { endIfAbandoned, handToBot } from "./absence.ts";
import { closeTable, vacate } from "../lobby/leaving.ts";
import { notifyAll, oweUpdate } from "../notices/outbox.ts";
import { seatedAt } from "../play/moves.ts";
import { takeProfile } from "./profiles.ts";
import { NO_REST } from "../time/rest.ts";
import type { Draft } from "../draft.ts";
import {
  NOBODY,
  peopleAt,
  personIn,
  seatOf,
  statusOf,
  type Profile,
  NO_PLANNING,
} from "../state.ts";
import { reassigned, talkIn } from "./talk.ts";

/**
 * A guest has signed in as `heir`, who gets their seat. If the heir has one here already, the
 * guest's goes to a bot, since nobody may hold two hands.
 */
export function inherit(draft: Draft, guest: string, heir: Profile): void {
  const { table } = draft;
  const seated = seatedAt(table, guest);
  if (table.host === guest) table.host = heir.id;
  if (seated.ok && seatOf(table, heir.id) === null) takeProfile(draft, seated.value, heir);
  else disown(draft, guest);
  replaceTraces(draft, guest, heir);
  // The heir must know of this table, seated or not, for an export or a deletion to reach it.
  oweUpdate(draft, heir.id);
}

/** A player has deleted their account: a bot gets the seat, and their name and words go. The last takes the table with them. */
export function forget(draft: Draft, id: string): void {
  disown(draft, id);
  for (const { person } of peopleAt(draft.table)) {
    person.planNote &&= person.planNote.map((note) =>
      note.kind === "text" ? { ...note, text: null } : note,
    );
  }
  replaceTraces(draft, id, null);
  if (peopleAt(draft.table).every(({ person }) => person.profile.id === NOBODY)) closeTable(draft);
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
  for (const { person } of peopleAt(table)) {
    person.formerly = person.formerly.map((one) => (one === id ? successor : one));
  }
  table.declined = table.declined.filter((one) => one.id !== id);
  table.removed = table.removed.filter((one) => one !== id);
  draft.talk = reassigned(talkIn(draft), id, heir?.id ?? null);
  table.talkRev++;
  draft.gone = id;
}
