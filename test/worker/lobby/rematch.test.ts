import { expect, test } from "vitest";
import { signUp, stranger } from "../support/api.ts";
import { MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";

useStoppedClock();
const push = usePushService();

/** A finished game of Fish, which Chi may have resigned, and the rematch that Ana has opened. */
async function rematched({ resigned = false } = {}) {
  const old = await fishTable();
  const [ana, ben, chi] = old.people;
  if (resigned) await chi.act(old.id, "resign");
  for (const half of ["low-S", "low-H", "high-C"])
    await ben.play(old.id, `claim ${half} 1 1 1 1 1 1`);
  await pass(MINUTE, old);
  const next = { ...old, id: (await ana.act(old.id, "rematch")).json.id };
  async function settle() {
    for (const table of [next, old]) await pass(0, table);
  }
  await settle();
  return { old, next, people: old.people, settle };
}

test("a seed that a rematch's record published is never dealt again", async () => {
  const { old, next, people, settle } = await rematched();
  const [ana] = people;
  const spare = await signUp("Spare");
  for (const seat of [1, 2, 3]) await ana.act(next.id, "remove", { seat });
  await spare.act(next.id, "join");
  await ana.act(next.id, "leave");
  await spare.act(next.id, "fill");
  await spare.act(next.id, "resign");
  const { proof } = (await spare.get(`/api/games/${next.id}/record`)).json;
  await spare.delete("/api/me");
  await settle();
  const { json } = await ana.act(old.id, "rematch");
  expect(json.status).toBe("open");
  expect(json.proof.seedHash).not.toBe(proof.seedHash);
});

test("the old game says whether its rematch is open or has begun, to its players alone", async () => {
  const { old, next, people, settle } = await rematched();
  const line = await people[1].watch(old.id);
  expect(line.scene).toMatchObject({ rematch: next.id, rematchStatus: "open" });
  for (const one of people) await one.act(next.id, "join");
  await settle();
  await line.flush();
  expect(line.scene).toMatchObject({ rematch: next.id, rematchStatus: "begun" });
  expect(await stranger.see(old.id)).toMatchObject({ rematch: null, rematchStatus: null });
});

test("a closed rematch is forgotten, and the next has a new id and a new seed", async () => {
  const { old, next, people, settle } = await rematched();
  const [ana, ben] = people;
  const { proof } = await ana.see(next.id);
  await ana.act(next.id, "cancel");
  await settle();
  expect(await ben.see(old.id)).toMatchObject({ rematch: null, rematchStatus: null });
  const { json } = await ben.act(old.id, "rematch");
  expect(json.id).not.toBe(next.id);
  expect(json.proof.seedHash).not.toBe(proof.seedHash);
});

test("players who ask for a rematch at once meet at one table", async () => {
  const { old, next, people, settle } = await rematched();
  await people[0].act(next.id, "cancel");
  await settle();
  const answers = await Promise.all(people.map((one) => one.act(old.id, "rematch")));
  expect(new Set(answers.map(({ json }) => json.id)).size).toBe(1);
  expect((await stranger.see(answers[0].json.id)).status).toBe("playing");
});

test("a rematch does not wait for a resigner", async () => {
  const { next, people } = await rematched({ resigned: true });
  for (const seat of [1, 3]) await people[seat].act(next.id, "join");
  expect(await stranger.see(next.id)).toMatchObject({
    status: "playing",
    seats: [{ name: "Ana" }, { name: "Ben" }, { kind: "bot" }, { name: "Dev" }],
  });
});

test("a resigner who asks for the rematch before it begins has their seat again", async () => {
  const { old, next, people } = await rematched({ resigned: true });
  expect((await people[2].act(old.id, "rematch")).json).toMatchObject({ id: next.id, you: 2 });
});

test("the host is told by name who declined a rematch", async () => {
  const { next, people, settle } = await rematched();
  const [ana, ben] = people;
  const device = await push.subscribe(ana);
  await ben.act(next.id, "leave");
  await settle();
  expect(device.take()).toEqual([expect.stringMatching(/^Ben .*rematch/)]);
});

test("an invitation is awaited in the list, until it is taken up", async () => {
  const { next, people, settle } = await rematched();
  const listed = async () => (await people[1].games()).find(({ id }) => id === next.id);
  expect((await listed()).awaited).toBe("join");
  await people[1].act(next.id, "join");
  await settle();
  expect((await listed()).awaited).toBe(null);
});

test("the lobby names whoever declined, until their account goes", async () => {
  const { next } = await rematched();
  const [ana, ben] = next.people;
  await ben.act(next.id, "leave");
  expect((await ana.see(next.id)).declined).toEqual(["Ben"]);
  await ben.delete("/api/me");
  expect((await ana.see(next.id)).declined).toEqual([]);
});

test("a resigner has their bot's seat, wherever it has been moved", async () => {
  const { old, next, people } = await rematched({ resigned: true });
  await people[0].act(next.id, "swap", { from: 2, to: 3 });
  expect((await people[2].act(old.id, "rematch")).json.you).toBe(3);
});
