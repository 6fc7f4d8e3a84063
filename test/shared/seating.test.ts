import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../shared/random.ts";
import { seatWaiting, type SeatingTerms } from "../../shared/seating/tables.ts";
import type { Waiter } from "../../shared/seating/waiter.ts";

const NOW = 1000;

/** People numbered from 0, in the order of their coming. */
const line = (count: number, more = (_id: number): Partial<Waiter<number>> => ({})) =>
  Array.from({ length: count }, (_, id) => ({ id, since: id, ...more(id) }));

const seat = (waiting: Waiter<number>[], terms: Partial<SeatingTerms> = {}, seed = 1) =>
  seatWaiting(waiting, { seats: 6, teams: 2, room: 100, ...terms }, NOW, seededRandom(seed));

const sorted = (ids: (number | null)[]) => ids.toSorted((a, b) => Number(a) - Number(b));
const teamsAt = (table: (number | null)[]) =>
  [0, 1].map((team) => table.filter((_, place) => place % 2 === team));
const teamWith = (table: (number | null)[], id: number) =>
  sorted(teamsAt(table).find((team) => team.includes(id))!);

/** The games of someone who has played with the same six, numbered on from a multiple of six. */
function sameSix(id: number, games: number) {
  const others = line(6)
    .map((one) => one.id + id - (id % 6))
    .filter((other) => other !== id);
  const partners = others.filter((other) => other % 2 === id % 2);
  const opponents = others.filter((other) => other % 2 !== id % 2);
  return { recent: Array.from({ length: games }, () => ({ partners, opponents })) };
}

test("those who have waited longest go first, and then those who have played least", () => {
  expect(seat(line(8).toReversed()).tables.map(sorted)).toEqual([[0, 1, 2, 3, 4, 5]]);
  const freedTogether = line(8, (id) => ({ since: 0, played: 8 - id }));
  expect(seat(freedTogether).tables.map(sorted)).toEqual([[2, 3, 4, 5, 6, 7]]);
});

test("no table opens for too few, or beyond the room", () => {
  expect(seat(line(5))).toEqual({ tables: [], dueAt: null });
  expect(seat(line(30), { room: 2 }).tables).toHaveLength(2);
});

test("teams are as even as ratings allow", () => {
  const ratings = [1900, 1600, 1500, 1500, 1400, 1100];
  const [table] = seat(line(6, (id) => ({ rating: ratings[id] }))).tables;
  const totals = teamsAt(table).map((team) => team.reduce((sum, id) => sum + ratings[id], 0));
  expect(totals).toEqual([4500, 4500]);
});

test.each([1, 2, 3, 4, 5])("the last game's teams are broken up (seed %i)", (seed) => {
  const again = line(6, (id) => sameSix(id, 1));
  expect(teamWith(seat(again, {}, seed).tables[0], 0)).not.toEqual([0, 2, 4]);
});

test("six who keep meeting wait a while for another table's players, and then mix with them", () => {
  const stale = (id: number) => ({ since: NOW, ...sameSix(id, 2) });
  expect(seat(line(6, stale), { mixingWait: 50 })).toEqual({ tables: [], dueAt: NOW + 50 });
  expect(seat(line(6, stale)).tables).toHaveLength(1);
  const waited = line(6, (id) => ({ ...stale(id), since: NOW - 50 }));
  expect(seat(waited, { mixingWait: 50 }).tables).toHaveLength(1);

  const both = line(12, (id) => ({ ...stale(id), since: id < 6 ? NOW - 1 : NOW }));
  const { tables } = seat(both, { mixingWait: 50 });
  expect(tables.map((table) => table.filter((id) => id < 6).length)).toEqual([3, 3]);
});

test("someone who can sit with nobody holds up nobody", () => {
  const waiting = line(7, (id) => (id === 1 ? { avoids: [2, 3, 4, 5, 6] } : {}));
  expect(seat(waiting).tables.map(sorted)).toEqual([[0, 2, 3, 4, 5, 6]]);
});

test("bots come when the first wait is over, for those who accept them, who are put on both teams", () => {
  const waiting = (botsAt: number) => line(3, (id) => (id < 2 ? { botsAt: botsAt + id } : {}));
  expect(seat(waiting(NOW + 5))).toEqual({ tables: [], dueAt: NOW + 5 });
  const [table] = seat(waiting(NOW)).tables;
  const people = teamsAt(table).map((team) => team.filter((id) => id !== null));
  expect(people.toSorted()).toEqual([[0], [1]]);
});

test("nobody is seated twice, or with someone whom they avoid", () => {
  const ids = fc.nat(19);
  const waiter = fc.record({
    since: fc.nat(5),
    avoids: fc.array(ids, { maxLength: 4 }),
    botsAt: fc.constantFrom(undefined, NOW, NOW + 1),
    recent: fc.array(fc.record({ partners: fc.array(ids), opponents: fc.array(ids) })),
  });
  fc.assert(
    fc.property(fc.array(waiter, { maxLength: 20, size: "max" }), (people) => {
      const { tables } = seat(
        line(people.length, (id) => people[id]),
        { seats: 4 },
      );
      const groups = tables.map((table) => table.filter((id) => id !== null));
      expect(new Set(groups.flat()).size).toBe(groups.flat().length);
      for (const group of groups)
        for (const id of group)
          expect(group.filter((one) => one !== id && people[id].avoids.includes(one))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("the search ends among 500 whose blocks allow every table but a full one", () => {
  const everyone = line(500).map(({ id }) => id);
  const cliques = line(500, (id) => ({ avoids: everyone.filter((one) => one % 5 === id % 5) }));
  expect(seat(cliques).tables).toEqual([]);
  expect(seat(line(500)).tables).toHaveLength(83);
});
