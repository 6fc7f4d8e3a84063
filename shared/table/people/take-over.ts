import type { Seat } from "../../game.ts";
import { randomId } from "../../ids.ts";
import { refuse, type Refusal } from "../../refusal.ts";
import type { Draft } from "../draft.ts";
import { checkWelcome } from "../lobby/keeping-out.ts";
import { checkHost } from "../lobby/lobby.ts";
import * as m from "../messages.ts";
import { notify, notifyAll } from "../notifications/outbox.ts";
import { playingAt } from "../play/moves.ts";
import {
  newPerson,
  peopleAt,
  personIn,
  seatOf,
  statusOf,
  type Profile,
  type TableState,
} from "../state.ts";
import { takeSeatBack } from "./absence.ts";

/** The host makes a one-use key to a seat that a bot stands in for, and the table is told. */
export function offerSeat(draft: Draft, by: string, seat: Seat): Refusal | void {
  const { table } = draft;
  const refusal = checkHost(table, by);
  if (refusal) return refusal;
  const person = personIn(table, seat);
  if (statusOf(table) !== "playing" || person?.presence !== "absent") {
    return refuse("not-absent", m.notAbsent);
  }
  const playing = playingAt(table, by);
  if (!playing.ok) return playing;
  if (person.offer) return;
  person.offer = randomId(draft.random);
  notifyAll(draft, { kind: "offered" }, by);
}

export function withdrawOffer({ table }: Draft, by: string, seat: Seat): Refusal | void {
  const refusal = seatOf(table, by) === seat ? undefined : checkHost(table, by);
  if (refusal) return refusal;
  const person = personIn(table, seat);
  if (person) person.offer = null;
}

export function takeOver(draft: Draft, profile: Profile, key: string): Refusal | void {
  const { table } = draft;
  const offered = peopleAt(table).find(({ person }) => person.offer === key);
  if (!offered || !table.play) {
    return refuse("offer-gone", m.offerGone);
  }
  const unwelcome = checkWelcome(table, profile.id);
  if (unwelcome) return unwelcome;
  const { seat, person } = offered;
  if (seatOf(table, profile.id) !== null || hasHeldAnother(table, profile.id, seat)) {
    return refuse("already-seated", m.alreadySeated);
  }
  const owner = person.profile;
  notify(draft, seat, { kind: "replaced" });
  Object.assign(person, newPerson(profile, "absent"), {
    entropy: person.entropy,
    formerly: [...person.formerly, owner.id],
  });
  takeSeatBack(draft, table.play, offered);
  notifyAll(draft, { kind: "taken-over" }, profile.id);
}

function hasHeldAnother(table: TableState, id: string, wanted: Seat): boolean {
  return peopleAt(table).some(
    ({ seat, person }) => seat !== wanted && person.formerly.includes(id),
  );
}
