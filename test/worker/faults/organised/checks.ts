import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { stranger } from "../../support/api.ts";
import { DAY } from "../../support/clock.ts";
import { successorOf } from "../people.ts";
import { stored, stubOf } from "../platform.ts";
import { QUEUES } from "./searches.ts";

const TWICE = "Someone is seated twice";
const MISCOUNTED = "A result is miscounted";
const STALLED = "A club has stalled";

const isRunning = ({ status }) => status === "open" || status === "playing";
const sorted = (some, field) => some.map((one) => one[field]).toSorted();

/** The accounts that have become this one, and itself. */
function lineOf({ everyone }, person) {
  const reaches = (one) => one === person || (one?.goneAt ? reaches(one.heir) : false);
  return everyone.filter(reaches);
}

function seatsOf(tables, line) {
  return tables.flatMap((table) =>
    table.seated.flatMap((person, seat) => (line.includes(person) ? { table, seat } : [])),
  );
}

function storedBy(namespace, id) {
  return runInDurableObject(stubOf(namespace, id), async (_, { storage }) => {
    const isKept = storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'document'");
    const [row] = isKept.toArray().length > 0 ? storage.sql.exec("SELECT json FROM document") : [];
    return { state: row && JSON.parse(row.json), alarm: await storage.getAlarm() };
  });
}

/** Nobody at a new table is still playing at an earlier one of its club, or has had more tables than searches. */
export async function checkSeatedOnce({ tables, clubs, people, tally }, table) {
  const seated = table.seated.filter(Boolean);
  expect(new Set(seated).size, `${TWICE} at one table`).toBe(seated.length);
  const isClub = (id) => clubs.some((club) => club.id === id);
  if (!isClub(table.organiser)) {
    for (const person of seated) {
      const line = lineOf(people, person);
      const found = seatsOf(
        tables.filter(({ organiser }) => !isClub(organiser)),
        line,
      );
      const searches = line.reduce((sum, one) => sum + (one.searches ?? 0), 0);
      expect(found.length, `${TWICE} for one search`).toBeLessThanOrEqual(searches);
    }
    return tally.add("checked: open tables");
  }
  const earlier = tables
    .slice(0, tables.indexOf(table))
    .filter((one) => one.organiser === table.organiser);
  for (const { table: other, seat } of seatsOf(earlier.filter(isRunning), seated)) {
    const disk = await stored(other.id);
    if (!isRunning(disk)) continue;
    const { presence, profile } = disk.table.seats[seat];
    expect(profile.id === "" || presence === "resigned", `${TWICE} in one club`).toBe(true);
  }
  tally.add("checked: club tables");
}

/** A table is ordered one way and dealt once, and is in the list of each of its people. */
export async function checkTables({ tables, people, tally }) {
  for (const table of tables) {
    const disk = await stored(table.id);
    for (const order of table.orders)
      expect(order, "An order has changed").toEqual(table.orders[0]);
    if (disk.table) table.seedHash ??= disk.table.seedHash;
    if (disk.table) expect(disk.table.seedHash, "A table was dealt twice").toBe(table.seedHash);
    if (table.isMissed) expect(disk.status, "A closed table has opened again").toBe("closed");
    // A table also goes with the last of its people, and then what it came to may never be seen.
    const isDeserted = table.seated.every((person) => !successorOf(person));
    if (disk.status === "closed" && !table.play && !isDeserted && !table.isMissed) {
      const { secondsPerMove } = table.orders[0];
      const couldClose = secondsPerMove === 60 || table.seated.some((one) => one?.goneAt);
      expect(couldClose, "A table never opened").toBe(true);
      table.isMissed = true;
      tally.add("live tables missed");
    }
    tally.add("moves", disk.table?.play ? disk.log.length - (table.play?.moveCount ?? 0) : 0);
    table.status = disk.status;
    table.play = disk.table?.play ?? table.play;
    table.holders = disk.table?.seats.map(({ profile }) => profile?.id) ?? [];
  }
  for (const person of people.present) {
    const due = tables.filter(({ holders }) => holders.includes(person.id));
    expect(sorted(await person.games(), "id"), "A home list is wrong").toEqual(sorted(due, "id"));
  }
}

export async function checkClub(round, club) {
  const { people, tally } = round;
  // Storage is read before any request, since a request could set a forgotten alarm again.
  const disk = await storedBy(env.CLUB, club.id);
  const { members } = club;
  club.joined = new Set(members);
  for (const person of people.present) {
    const listed = (await person.get("/api/me")).json.clubs.some(({ id }) => id === club.id);
    expect(listed, `A member is lost: is ${person.name} in the club?`).toBe(
      members.includes(person),
    );
  }
  for (const { person, at } of club.removals.splice(0)) {
    if (person.goneAt || members.includes(person)) continue;
    for (const { received } of person.channels) {
      const told = received.some((one) => one.at >= at && one.text.includes("removed you"));
      expect(told, "A club's news is lost").toBe(true);
      tally.add("checked: club news");
    }
  }
  if (members.length === 0) return;

  const view = (await stranger.get(club.path)).json;
  expect(sorted(view.members, "name"), "A member is lost").toEqual(sorted(members, "name"));
  const tables = round.tables.filter(({ organiser }) => organiser === club.id);
  checkNotStalled(club, view, tables, disk);
  checkSeason(view, tables, tally);
  for (const person of members) {
    const { you } = (await person.get(club.path)).json;
    const member = view.members.find(({ n }) => n === you);
    checkMember(club, member, person, lineOf(people, person), tables);
  }
}

function checkNotStalled(club, view, tables, { state, alarm }) {
  expect(state.outbox, `${STALLED}: it still owes word`).toEqual({});
  expect(sorted(view.tables.filter(isRunning), "id"), `${STALLED}: its tables differ`).toEqual(
    sorted(tables.filter(isRunning), "id"),
  );
  // Enough people wait only for a game that is on, so that partners change, and for a day at most.
  if (view.queue.length < club.seats) return;
  expect(tables.some(isRunning), `${STALLED}: enough are waiting`).toBe(true);
  expect(alarm ?? Infinity, `${STALLED}: it has no alarm`).toBeLessThanOrEqual(Date.now() + DAY);
}

function isCounted({ play }) {
  return Boolean(play?.outcome) && play.ending?.reason !== "called-off";
}

function checkSeason({ season }, tables, tally) {
  const unseen = tables.filter(
    ({ status, play, isMissed }) => status === "closed" && !play?.outcome && !isMissed,
  );
  const due = tables.filter(isCounted).length;
  expect(season.games, MISCOUNTED).toBeGreaterThanOrEqual(due);
  expect(season.games, MISCOUNTED).toBeLessThanOrEqual(due + unseen.length);
  tally.add("checked: club results", due);
  const calledOff = tables.filter(({ play }) => play?.ending?.reason === "called-off");
  tally.add("checked: club games called off", calledOff.length);
}

/** Exact for someone who has not merged. Two accounts at one table may count as one or two. */
function checkMember(club, { played, status }, person, line, tables) {
  const seats = seatsOf(tables, line);
  const counted = seats.filter(
    ({ table, seat }) => isCounted(table) || table.play?.outcome?.[seat].left,
  );
  const kept = counted.filter(
    ({ table, seat }) => isCounted(table) && table.holders[seat] === person.id,
  );
  const least = line.length === 1 ? counted.length : kept.length;
  expect(played, `${MISCOUNTED} for ${person.name}`).toBeGreaterThanOrEqual(least);
  expect(played, `${MISCOUNTED} for ${person.name}`).toBeLessThanOrEqual(counted.length);

  if (status === "playing")
    expect(
      tables.some((table) => isRunning(table) && table.holders.includes(person.id)),
      `${STALLED}: it thinks that ${person.name} is playing`,
    ).toBe(true);
  if (line.some((one) => club.always.has(one))) return;
  const asked = club.once.filter((one) => line.includes(one)).length;
  const begun = seats.filter(({ table }) => table.play).length;
  expect(begun, `${TWICE} for one "once"`).toBeLessThanOrEqual(asked);
}

/** With nobody left waiting, a queue stores nothing and has no alarm. */
export async function checkQueues({ people, tally }) {
  for (const { id } of QUEUES)
    expect(await storedBy(env.QUEUE, id), "A queue has stalled").toEqual({
      state: undefined,
      alarm: null,
    });
  for (const person of people.present)
    expect((await person.get("/api/me/search")).json.status, "A search is stuck").not.toBe(
      "waiting",
    );
  tally.add("checked: idle queues");
}
