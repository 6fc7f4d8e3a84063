import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { expect } from "vitest";
import { signUp, stranger } from "./api.ts";

const NAMES = ["Ana", "Ben", "Chi", "Dev", "Eli", "Fay", "Gus", "Hal"];

/** A table at which `people` have sat down in order. */
export async function seated(people, request = {}) {
  const body = { game: "fish-eat-fish", seats: people.length, ...request };
  const created = await people[0].post("/api/games", body);
  expect(created.status, created.text).toBe(201);
  const { id } = created.json;
  for (const guest of people.slice(1)) await guest.act(id, "join");
  const table = {
    id,
    people,
    /** The first person who is awaited, and one who is not. */
    async turn() {
      const { waitingOn } = await stranger.see(id);
      const other = people.find((_, seat) => !waitingOn.includes(seat));
      return { mover: people[waitingOn.find((seat) => people[seat])], other };
    },
    /** Plays an awaited person's first legal move. */
    async step() {
      const { mover } = await table.turn();
      const { legal } = await mover.see(id);
      return mover.play(id, legal.find((move) => move.includes("x")) ?? legal[0]);
    },
    async finish() {
      while ((await table.step()).status !== "over");
    },
  };
  return table;
}

export async function newPeople(count) {
  return Promise.all(NAMES.slice(0, count).map(signUp));
}

export async function newTable(count = 2, request = {}) {
  return seated(await newPeople(count), request);
}

/** Plays Fish Eat Fish until one player attacks another. Neither has chosen a card. */
export async function untilContest(table) {
  for (;;) {
    const snapshot = await table.step();
    if (snapshot.waitingOn.length < 2) continue;
    const [attacker, defender] = [
      snapshot.you,
      snapshot.waitingOn.find((seat) => seat !== snapshot.you),
    ];
    return {
      attacker: table.people[attacker],
      defender: table.people[defender],
      seen: snapshot.moveCount,
    };
  }
}

/** Every row that an object stores. */
export function storedIn(stub) {
  return runInDurableObject(stub, (_, { storage: { sql } }) => {
    const names = sql
      .exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'")
      .toArray();
    return Object.fromEntries(
      names.map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]),
    );
  });
}

/** Gives a function that puts an object's rows back as they are now. */
export async function restorePoint(stubOf) {
  const stored = await storedIn(stubOf());
  return async () => {
    await runInDurableObject(stubOf(), (_, { storage: { sql } }) => {
      for (const [name, rows] of Object.entries(stored)) {
        sql.exec(`DELETE FROM ${name}`);
        for (const values of rows.map(Object.values))
          sql.exec(`INSERT INTO ${name} VALUES (${values.map(() => "?")})`, ...values);
      }
    });
    await evictDurableObject(stubOf());
  };
}
