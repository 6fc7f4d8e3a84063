import { endIfAbandoned, handToBot } from "./absence.ts";
import { closeTable, vacate } from "./leaving.ts";
import { notifyAll, oweUpdate } from "./outbox.ts";
import { NO_PLANNING } from "./planning.ts";
import { seatedAt } from "./play.ts";
import { takeProfile } from "./profiles.ts";
import { NO_REST } from "./rest.ts";
import type { Sitting } from "./sitting.ts";
import { NOBODY, peopleAt, personIn, seatOf, statusOf, type Profile } from "./table.ts";
import { reassigned, talkIn } from "./talk.ts";

const NAMELESS = "Former player";

/**
 * A guest has signed in as `heir`, who gets their seat. If the heir has one here already, the
 * guest's goes to a bot, since nobody may hold two hands.
 */
export function inherit(sitting: Sitting, guest: string, heir: Profile): void {
  const { table } = sitting;
  const seated = seatedAt(table, guest);
  if (table.host === guest) table.host = heir.id;
  if (seated.ok && seatOf(table, heir.id) === null) takeProfile(sitting, seated.value, heir);
  else disown(sitting, guest);
  replaceTraces(sitting, guest, heir);
  // The heir must know of this table, seated or not, for an export or a deletion to reach it.
  oweUpdate(sitting, heir.id);
}

/** A player has deleted their account: a bot gets the seat, and their name and words go. The last takes the table with them. */
export function forget(sitting: Sitting, id: string): void {
  disown(sitting, id);
  // A word about a dropped plan may name them.
  for (const { person } of peopleAt(sitting.table)) {
    person.planNote &&= "Part of your plan was dropped.";
  }
  replaceTraces(sitting, id, null);
  if (peopleAt(sitting.table).every(({ person }) => person.profile.id === NOBODY))
    closeTable(sitting);
}

/** The name goes too, since nothing will link the seat to an account that could erase it later. */
function disown(sitting: Sitting, id: string): void {
  const { table } = sitting;
  const seat = seatOf(table, id);
  const person = personIn(table, seat);
  if (seat === null || !person) return;
  if (!table.play) return vacate(sitting, seat);
  person.profile = {
    id: NOBODY,
    rev: 0,
    name: NAMELESS,
    rest: NO_REST,
    reachable: false,
    signedOut: [],
  };
  if (statusOf(table) === "over") return;
  if (person.presence === "here") notifyAll(sitting, { kind: "absent", seat });
  if (person.presence !== "resigned") handToBot(sitting, table.play, { seat, person }, "absent");
  Object.assign(person, NO_PLANNING);
  endIfAbandoned(sitting, table.play);
}

/** Whatever else refers to a player who no longer exists goes to their heir, or is erased. */
function replaceTraces(sitting: Sitting, id: string, heir: Profile | null): void {
  const { table } = sitting;
  const successor = heir?.id ?? NOBODY;
  if (table.host === id) table.host = successor;
  for (const { person } of peopleAt(table)) {
    person.formerly = person.formerly.map((one) => (one === id ? successor : one));
  }
  table.declined = table.declined.filter((one) => one.id !== id);
  sitting.talk = reassigned(talkIn(sitting), id, heir?.id ?? null);
  table.talkRev++;
  sitting.gone = id;
}
