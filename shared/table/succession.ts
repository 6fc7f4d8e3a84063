import { endIfAbandoned, handToBot } from "./absence.ts";
import { closeTable, vacate } from "./leaving.ts";
import { seatedAt } from "./play.ts";
import { takeProfile } from "./profiles.ts";
import { NO_REST } from "./rest.ts";
import type { Sitting } from "./sitting.ts";
import { NOBODY, peopleAt, personIn, seatOf, statusOf, type Profile, type Table } from "./table.ts";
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
  renameFormer(table, guest, heir.id);
  sitting.talk = reassigned(talkIn(sitting), guest, heir.id);
  table.talkRev++;
}

/** A player has deleted their account: a bot gets the seat, and their name and words go. The last takes the table with them. */
export function forget(sitting: Sitting, id: string): void {
  disown(sitting, id);
  // A word about a dropped plan may name them.
  for (const { person } of peopleAt(sitting.table)) {
    person.planNote &&= "Part of your plan was dropped.";
  }
  sitting.talk = reassigned(talkIn(sitting), id, null);
  sitting.table.talkRev++;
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
  handToBot(sitting, table.play, { seat, person }, "absent");
  endIfAbandoned(sitting, table.play);
}

function renameFormer(table: Table, from: string, to: string): void {
  for (const { person } of peopleAt(table)) {
    person.formerly = person.formerly.map((id) => (id === from ? to : id));
  }
}
