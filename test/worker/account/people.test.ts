import { expect, test } from "vitest";
import { LIMITS } from "../../../shared/limits.ts";
import { NO_HISTORY, recounted } from "../../../worker/player/people/history.ts";
import { paired, signUp } from "../support/api.ts";
import { DAY, MINUTE, pass, playerObject, tableObject, useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated, storedIn } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

const tally = (won = 0, drawn = 0, lost = 0) => ({ won, drawn, lost });
const pageOf = async (person) => (await person.get("/api/me/people")).json;
const keyOf = async (person, name) =>
  (await pageOf(person)).people.find((one) => one.name === name).key;
const listed = async (person, id) => (await person.games()).find((game) => game.id === id);

/** Ana and Ben, after a game that he resigned. */
async function friends() {
  const people = await newPeople(2);
  const [ana, ben] = people;
  const old = await seated(people);
  await ben.act(old.id, "resign");
  await pass(MINUTE, old);
  const [toBen, toAna] = [await keyOf(ana, "Ben"), await keyOf(ben, "Ana")];
  const settle = (id) => pass(MINUTE, { id, people });
  async function invite(seats = 2) {
    const { id } = await seated([ana], { seats });
    const answer = await ana.act(id, "invite", { person: toBen });
    await settle(id);
    return { id, answer };
  }
  return { ana, ben, old, toBen, toAna, invite, settle, phone: await push.subscribe(ben) };
}

test("an invitation keeps a seat, notifies once, and is accepted by joining", async () => {
  const { ana, ben, toBen, invite, settle, phone } = await friends();
  const { id } = await invite();
  expect((await ana.act(id, "invite", { person: toBen })).status).toBe(200);
  await settle(id);
  expect(phone.take()).toEqual(["Ana invites you to play. Your seat is waiting."]);
  expect(await listed(ben, id)).toMatchObject({ awaited: "join", invitedBy: "Ana" });
  expect((await ben.see(id)).invitation).toEqual({ from: 0, rematch: false });
  expect((await ana.get(`/api/games/${id}/invitable`)).json).toEqual({ people: [] });
  const { json } = await ben.act(id, "join");
  expect([json.status, json.invitation]).toEqual(["playing", undefined]);
});

test("no id or key but one's own invites or blocks, and no answer holds another's id", async () => {
  const { ana, ben, toBen } = await friends();
  const chi = await signUp("Chi");
  const { id } = await seated([chi], { seats: 2 });
  for (const person of [toBen, ben.id, "Ben"]) {
    expect(await chi.act(id, "invite", { person })).toMatchObject({
      status: 403,
      code: "stranger",
    });
    expect((await chi.put(`/api/me/blocks/${person}`)).code).toBe("stranger");
  }
  expect((await ana.act(id, "invite", { person: toBen })).code).toBe("not-seated");
  expect((await ana.act(id, "block", { seat: 0 })).code).toBe("not-seated");
  expect((await chi.see(id)).seats[1]).toEqual({ kind: "free" });
  for (const path of ["/api/me", "/api/me/people", "/api/me/export"])
    expect((await ana.get(path)).text).not.toContain(ben.id);
});

test("nobody is asked twice to a table, nor in vain more than a few times a day", async () => {
  const { ana, ben, old, toBen, invite, settle } = await friends();
  const { id } = await invite();
  await ben.act(id, "leave");
  expect((await ana.act(id, "invite", { person: toBen })).code).toBe("not-invitable");
  const played = await invite();
  await ben.act(played.id, "join");
  await settle(played.id);
  for (let sent = 1; sent < LIMITS.invitationsADay.toOnePerson; sent++)
    expect((await invite()).answer.status).toBe(200);
  expect((await invite()).answer.code).toBe("too-many-invitations");
  await pass(DAY, old);
  expect((await invite()).answer.status).toBe(200);
});

test("a rematch that is opened and cancelled over and over falls silent", async () => {
  const { ana, ben, old, settle, phone } = await friends();
  const heard = [];
  for (let round = 0; round < 5; round++) {
    const { id } = (await ana.act(old.id, "rematch")).json;
    await settle(id);
    expect(await listed(ben, id)).toMatchObject({ awaited: "join" });
    await ana.act(id, "cancel");
    await settle(id);
    heard.push(phone.take().length);
  }
  expect(heard).toEqual([2, 2, 2, 0, 0]);
});

test("a block hides invitations and rematches, which look unanswered, until it is lifted", async () => {
  const { ana, ben, old, toAna, invite, settle, phone } = await friends();
  const before = await invite();
  const page = await pageOf(ana);
  phone.take();
  expect((await ben.put(`/api/me/blocks/${toAna}`)).json.blocked).toEqual([
    { key: toAna, name: "Ana" },
  ]);
  expect(await playerObject(ben.id).blocked()).toEqual([ana.id]);
  const after = await invite();
  expect(after.answer.json.seats).toEqual(before.answer.json.seats);
  const rematch = (await ana.act(old.id, "rematch")).json;
  await ana.act(rematch.id, "chat", { text: "Come on" });
  await settle(rematch.id);
  expect((await ben.games()).map(({ id }) => id)).toEqual([old.id]);
  for (const { id } of [before, after, rematch]) {
    await ana.act(id, "cancel");
    await settle(id);
  }
  expect(phone.take()).toEqual([]);
  expect(await pageOf(ana)).toEqual(page);

  await ben.delete(`/api/me/blocks/${toAna}`);
  expect(await listed(ben, (await invite()).id)).toMatchObject({ awaited: "join" });
});

test("a block follows a merge on either side", async () => {
  const { ana, ben, old, toAna } = await friends();
  await ben.put(`/api/me/blocks/${toAna}`);
  const [ann, bob] = [await signUp("Ann"), await signUp("Bob")];
  await paired(bob, ben, true);
  await paired(ann, ana, true);
  await pass(MINUTE, { ...old, people: [ana, ben, ann, bob] });
  expect(await playerObject(bob.id).blocked()).toEqual([ann.id]);
  expect(await pageOf(bob)).toMatchObject({
    people: [{ name: "Ann", against: tally(0, 0, 1) }],
    blocked: [{ name: "Ann" }],
  });
});

test("a block made in a lobby follows a rename and a deletion after the lobby has gone", async () => {
  const table = await seated(await newPeople(2), { seats: 3 });
  const [ana, ben] = table.people;
  expect((await ana.act(table.id, "block", { seat: 2 })).code).toBe("no-such-seat");
  await ana.act(table.id, "block", { seat: 1 });
  await ana.act(table.id, "cancel");
  await ben.put("/api/me/name", { name: "Bo" });
  await pass(7 * DAY, table);
  expect((await ana.get("/api/me/export")).json.blocked).toMatchObject([{ name: "Bo" }]);
  await ben.delete("/api/me");
  await pass(7 * DAY, table);
  expect((await pageOf(ana)).blocked).toEqual([]);
});

test("a game counts once through repeats and renames, and outlasts a deleted opponent", async () => {
  const { ana, ben, old, toAna } = await friends();
  await ben.put(`/api/me/blocks/${toAna}`);
  await playerObject(ben.id).takeUpdate(await tableObject(old.id).rowFor(ben.id));
  await ana.put("/api/me/name", { name: "Ann" });
  await pass(MINUTE, old, { twice: true });
  const results = [{ game: "fish-eat-fish", people: tally(0, 0, 1), bots: tally() }];
  expect((await ben.get("/api/me/export")).json).toMatchObject({
    results,
    people: [{ name: "Ann", against: tally(0, 0, 1), with: tally() }],
    blocked: [{ name: "Ann" }],
  });
  await ana.delete("/api/me");
  await pass(MINUTE, old);
  expect(await pageOf(ben)).toEqual({ results, people: [], blocked: [] });
  expect(JSON.stringify(await storedIn(playerObject(ben.id)))).not.toMatch(/"Ann"|"Ana"/);
  expect((await storedIn(playerObject(ana.id))).history).toEqual([]);
});

test("a team game counts with a teammate, and against the others", async () => {
  const table = await fishTable();
  const [ana, ben] = table.people;
  for (const half of ["low-S", "low-H", "high-C"])
    await ben.play(table.id, `claim ${half} 1 1 1 1 1 1`);
  await pass(MINUTE, table);
  const one = { ...tally(), [(await listed(ana, table.id)).outcome]: 1 };
  const people = (await pageOf(ana)).people.toSorted((a, b) => a.name.localeCompare(b.name));
  expect(people).toMatchObject([
    { name: "Ben", with: tally(), against: one },
    { name: "Chi", with: one, against: tally() },
    { name: "Dev", with: tally(), against: one },
  ]);
});

test("a game that is called off counts for nobody, though its players have met", async () => {
  const table = await seated(await newPeople(2));
  const [ana, ben] = table.people;
  await ana.act(table.id, "propose", { kind: "call-off" });
  expect((await ben.act(table.id, "answer", { agree: true })).json.status).toBe("over");
  await pass(MINUTE, table);
  for (const person of table.people)
    expect(await pageOf(person)).toMatchObject({ results: [], people: [{ against: tally() }] });
});

test("a game against bots counts apart", async () => {
  const table = await seated(await newPeople(1), { seats: 2, bots: "easy" });
  const [ana] = table.people;
  await ana.act(table.id, "resign");
  expect((await pageOf(ana)).results).toEqual([
    { game: "fish-eat-fish", people: tally(), bots: tally(0, 0, 1) },
  ]);
});

test("the longest unmet person gives way, and takes nothing off a later entry of theirs", () => {
  const beat = (id) => ({
    game: "a",
    opponents: "people",
    result: "won",
    others: [{ id, name: id, side: "against", result: "won" }],
  });
  const first = recounted(NO_HISTORY, undefined, beat("old"), 0);
  let { history } = first;
  for (let n = 1; n <= LIMITS.knownPeople; n++)
    ({ history } = recounted(history, undefined, beat(`p${n}`), n));
  expect(history.people.map(({ id }) => id)).not.toContain("old");
  ({ history } = recounted(history, undefined, beat("old"), 1000));
  ({ history } = recounted(history, first.counted, undefined, 0));
  expect(history.people).toHaveLength(LIMITS.knownPeople);
  expect(history.people[0]).toMatchObject({ id: "old", against: tally(1) });
});
