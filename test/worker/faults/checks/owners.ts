import { expect } from "vitest";
import { LIMITS } from "../../../../shared/limits.ts";
import { DAY } from "../../support/clock.ts";
import { successorOf } from "../people.ts";

const BROKEN = "A seat has lost its owner";

/**
 * Everyone has the seat that they were given or inherited, and no other. An heir with two keeps
 * one. The ledger is then brought up to date, for the other checks to read.
 */
export async function checkOwners(ledger, scene, people, tally) {
  const places = [];
  for (const person of people) {
    const due = ledger.placesOf(person);
    const { you } = await person.see(ledger.id);
    expect(you !== null, `${BROKEN}: is ${person.name} seated?`).toBe(due.length > 0);
    if (you === null) continue;
    const kept = due.filter(({ seat }) => (seat ?? you) === you);
    expect(kept.length, `${BROKEN}: ${person.name} has another's`).toBeGreaterThan(0);
    const isInherited = kept.some((place) => place.person !== person);
    const { presence } = scene.seats[you];
    places.push({
      person,
      presence,
      invited: presence === "invited",
      seat: scene.status === "open" ? undefined : you,
      since: isInherited ? Date.now() : kept[0].since,
    });
    tally.add("checked: seats");
    tally.add("checked: inherited seats", Number(isInherited));
  }
  ledger.places = places;

  const named = scene.seats.filter(
    ({ kind, name }) => kind === "person" && name !== "Former player",
  );
  expect(named.map(({ name }) => name).toSorted(), "A table's names are wrong").toEqual(
    places.map(({ person }) => person.name).toSorted(),
  );
}

/** A table closes only if it is cancelled, lapses as a lobby, or has nobody left who came to it. */
export function checkClosed(ledger) {
  const mayHaveLapsed = !ledger.state && Date.now() >= ledger.openedAt + LIMITS.lobbyDays * DAY;
  const owners = ledger.places
    .map(({ person }) => successorOf(person))
    .filter((owner) => owner && !ledger.placesOf(owner).some(({ invited }) => invited));
  if (!ledger.cancelled && !mayHaveLapsed)
    expect(
      owners.map(({ name }) => name),
      `${BROKEN}: its table has closed`,
    ).toEqual([]);
  ledger.places = [];
}
