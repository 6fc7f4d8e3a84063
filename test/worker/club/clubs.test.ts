import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { paired, stranger } from "../support/api.ts";
import { alarmOf, clubObject, DAY, HOUR, MINUTE, useStoppedClock } from "../support/clock.ts";
import { foundClub } from "../support/clubs.ts";
import { newPeople, storedIn } from "../support/tables.ts";

useStoppedClock();

const clubsOf = async (person) => (await person.get("/api/me")).json.clubs;

async function allIn(count, wants, terms?) {
  const [founder, ...others] = await newPeople(count);
  const club = await foundClub(founder, others, terms);
  for (const person of club.people) await club.act(person, "queue", { wants });
  return club;
}

test("a repeated request founds one club, and another player's same id founds their own", async () => {
  const [ana, ben] = await newPeople(2);
  const ids = [];
  for (const founder of [ana, ana, ben]) ids.push((await foundClub(founder, [], { id: "a" })).id);
  expect(ids[1]).toBe(ids[0]);
  expect(ids[2]).not.toBe(ids[0]);
  expect(await clubsOf(ana)).toMatchObject([{ id: ids[0], name: "Shoal" }]);
});

test.each([
  [{ game: "chess" }, "unknown-game"],
  [{ seats: 9 }, "bad-seats"],
  [{ options: { wings: true } }, "bad-options"],
  [{ secondsPerMove: null, bankSeconds: 600 }, "bad-pace"],
  [{ name: " " }, "malformed"],
])("a club on %j is refused as %s", async (terms, code) => {
  const [ana] = await newPeople(1);
  const body = { name: "Shoal", game: "fish-eat-fish", seats: 2, ...terms };
  expect(await ana.post("/api/clubs", body)).toMatchObject({ status: 400, code });
  expect(await clubsOf(ana)).toEqual([]);
});

test("a table starts by itself, and its result counts once through evictions and repeats", async () => {
  const club = await allIn(2, "once");
  const [ana, ben] = club.people;
  const [table] = (await club.see()).tables;
  expect([table.status, (await ben.see(table.id)).host]).toEqual(["playing", null]);
  await ana.act(table.id, "resign");
  await club.pass(MINUTE, { evict: true, twice: true });
  const seen = await stranger.get(club.path);
  expect(seen.json).toMatchObject({
    you: null,
    tables: [{ id: table.id, status: "over" }],
    members: [
      { name: "Ben", played: 1, won: 1 },
      { name: "Ana", played: 1, won: 0 },
    ],
  });
  for (const { id } of club.people) expect(seen.text).not.toContain(id);
  expect((await stranger.get(`${club.path}/standings.csv`)).text).toContain('"Ben",1,1,1,0,0,');
});

test("a member's export holds their rating, past seasons and games, and nobody else's row", async () => {
  const club = await allIn(2, "once");
  const [ana, ben] = club.people;
  const [table] = (await club.see()).tables;
  await ana.act(table.id, "resign");
  await club.pass(MINUTE);
  expect((await club.act(ana, "end-season", { season: 1 })).status).toBe(200);
  const { rating } = (await club.see()).members.find(({ name }) => name === "Ben");
  expect((await ben.get("/api/me/export")).json.memberships).toMatchObject([
    {
      id: club.id,
      member: { name: "Ben", rating },
      pastSeasons: [{ season: 1, name: "Ben", won: 1 }],
      tables: [{ id: table.id }],
    },
  ]);
});

test("members who all ask at once are each seated once", async () => {
  const [founder, ...others] = await newPeople(6);
  const club = await foundClub(founder, others);
  const twice = [...club.people, ...club.people];
  await Promise.all(twice.map((one) => club.act(one, "queue", { wants: "always" })));
  await club.pass(MINUTE);
  expect((await club.see()).tables).toHaveLength(3);
  for (const person of club.people) expect(await person.games()).toHaveLength(1);
});

test("the alarm opens a table with bots, and the club then sleeps until it would lapse", async () => {
  const club = await allIn(1, "once", { botsAfterSeconds: 3600 });
  await club.pass(HOUR, { evict: true });
  const [{ id }] = (await club.see()).tables;
  await club.people[0].act(id, "resign");
  await club.pass(DAY);
  expect(await alarmOf(clubObject(club.id))).toBeGreaterThan(Date.now() + 300 * DAY);
});

test("a club whose members have all vanished opens no second table, and is erased in the end", async () => {
  const club = await allIn(2, "always", { secondsPerMove: 3600 });
  await club.pass(30 * DAY);
  expect(await club.see()).toMatchObject({
    tables: [{ status: "over" }],
    members: [{ status: "away" }, { status: "away" }],
  });
  await club.pass(LIMITS.club.idleDays * DAY);
  expect((await stranger.get(club.path)).code).toBe("no-such-club");
  expect([await storedIn(clubObject(club.id)), await clubsOf(club.people[0])]).toEqual([{}, []]);
});

test("a holiday, a merge and a deletion reach the club", async () => {
  const [ana, ben, chi] = await newPeople(3);
  const club = await foundClub(ana, [ben, chi]);
  await chi.put("/api/me/holiday", { days: 2 });
  await club.act(chi, "queue", { wants: "always" });
  await paired(chi, ben, true);
  await ana.delete("/api/me");
  await club.pass(MINUTE);
  const { members } = await club.see(chi);
  expect(members).toMatchObject([{ name: "Chi", organiser: true, status: "holiday" }]);
});

test("a member who is removed in mid-game plays on, and comes back to its result", async () => {
  const club = await allIn(2, "always");
  const [ana, ben] = club.people;
  const [{ id }] = (await club.see()).tables;
  for (let tries = 0; tries < 2; tries++)
    expect((await club.act(ana, "remove", { member: 2 })).status).toBe(200);
  await ben.act(id, "resign");
  await club.pass(MINUTE, { evict: true });
  expect((await club.act(ben, "join")).json.members).toMatchObject([
    { name: "Ana", won: 1 },
    { name: "Ben", lost: 1 },
  ]);
});

test("a deletion erases the name of someone who had left in mid-game", async () => {
  const club = await allIn(3, "no");
  const [ana, ben] = club.people;
  for (const person of [ana, ben]) await club.act(person, "queue", { wants: "once" });
  await club.act(ben, "leave");
  expect(JSON.stringify(await club.see())).toContain("Ben");
  await ben.delete("/api/me");
  await club.pass(MINUTE);
  expect(JSON.stringify(await storedIn(clubObject(club.id)))).not.toContain("Ben");
});

test("a game goes with a merge in mid-game, and counts for nothing once called off", async () => {
  const club = await allIn(3, "no");
  const [ana, ben, chi] = club.people;
  for (const person of [ana, ben]) await club.act(person, "queue", { wants: "once" });
  const [{ id }] = (await club.see()).tables;
  await paired(chi, ben, true);
  await club.pass(MINUTE);
  expect((await club.see()).members.map(({ status }) => status)).toEqual(["playing", "playing"]);
  for (const person of [ana, chi]) await person.act(id, "propose", { kind: "call-off" });
  await club.pass(MINUTE);
  const unrated = { played: 0, rating: 1500, status: "out" };
  expect(await club.see()).toMatchObject({
    tables: [{ status: "over" }],
    members: [unrated, unrated],
  });
});

test("after the link is replaced, nothing is shown to a stranger without its key", async () => {
  const [ana, ben] = await newPeople(2);
  const club = await foundClub(ana, [ben]);
  await club.act(ana, "remove", { member: 2 });
  const { key } = (await club.act(ana, "link")).json;
  for (const path of ["", "/seasons/1", "/standings.csv"]) {
    expect((await ben.get(club.path + path)).code).toBe("wrong-link");
    expect((await stranger.get(`${club.path}${path}?key=${key}`)).status).toBe(200);
  }
  expect((await club.act(ben, "join", { key })).json.you).toBe(2);
});

test("a closed club is erased and leaves its members' lists, and its game goes on", async () => {
  const club = await allIn(2, "always");
  const [ana, ben] = club.people;
  const [{ id }] = (await club.see()).tables;
  expect((await club.act(ana, "close")).status).toBe(204);
  await club.pass(MINUTE);
  expect([await storedIn(clubObject(club.id)), await clubsOf(ben)]).toEqual([{}, []]);
  expect((await ben.see(id)).status).toBe("playing");
});
