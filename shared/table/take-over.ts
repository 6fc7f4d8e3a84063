import type { Seat } from "../game.ts";
import { randomId } from "../ids.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { takeSeatBack } from "./absence.ts";
import { checkHost } from "./lobby.ts";
import { notify, notifyAll } from "./outbox.ts";
import { playingAt } from "./play.ts";
import type { Sitting } from "./sitting.ts";
import {
  newPerson,
  peopleAt,
  personIn,
  seatOf,
  statusOf,
  type Profile,
  type Table,
} from "./table.ts";

/** The host makes a one-use key to a seat that a bot stands in for, and the table is told. */
export function offerSeat(sitting: Sitting, by: string, seat: Seat): Refusal | void {
  const { table } = sitting;
  const refusal = checkHost(table, by);
  if (refusal) return refusal;
  const person = personIn(table, seat);
  if (statusOf(table) !== "playing" || person?.presence !== "absent") {
    return refuse("not-absent", "Only a seat that a bot stands in for can be taken over.");
  }
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  if (person.offer) return;
  person.offer = randomId(sitting.random);
  notifyAll(sitting, { kind: "offered" }, by);
}

export function withdrawOffer({ table }: Sitting, by: string, seat: Seat): Refusal | void {
  const refusal = seatOf(table, by) === seat ? undefined : checkHost(table, by);
  if (refusal) return refusal;
  const person = personIn(table, seat);
  if (person) person.offer = null;
}

export function takeOver(sitting: Sitting, profile: Profile, key: string): Refusal | void {
  const { table } = sitting;
  const offered = peopleAt(table).find(({ person }) => person.offer === key);
  if (!offered || !table.play) {
    return refuse("offer-gone", "This link has been used or cancelled. Ask the host for another.");
  }
  const { seat, person } = offered;
  if (seatOf(table, profile.id) !== null || hasHeldAnother(table, profile.id, seat)) {
    return refuse(
      "already-seated",
      "You have had a seat at this table. This link is for a newcomer.",
    );
  }
  const owner = person.profile;
  notify(sitting, seat, { kind: "replaced" });
  Object.assign(person, newPerson(profile, "absent"), {
    entropy: person.entropy,
    formerly: [...person.formerly, owner.id],
  });
  takeSeatBack(sitting, table.play, offered);
  notifyAll(sitting, { kind: "taken-over" }, profile.id);
}

function hasHeldAnother(table: Table, id: string, wanted: Seat): boolean {
  return peopleAt(table).some(
    ({ seat, person }) => seat !== wanted && person.formerly.includes(id),
  );
}
