import { expect, test, vi } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { secureRandom } from "../../../worker/chance.ts";
import { call, SITE, stranger } from "../support/api.ts";
import { DAY, HOUR, MINUTE, pass, SECOND, START, useStoppedClock } from "../support/clock.ts";
import { alone, confirmed, gamesIn, keyIn } from "../support/mail.ts";
import { usePushService } from "../support/push.ts";
import { newPeople, seated } from "../support/tables.ts";

useStoppedClock();
const push = usePushService();

/** A game that waits for the first of `people`, whose `Player` has just heard so. */
async function waitingFor(people, request = { secondsPerMove: null }) {
  const table = await seated(people, request);
  while ((await table.turn()).mover !== people[0]) await table.step();
  await pass(3 * SECOND, { id: table.id, people: [] });
  return table;
}

async function withAddress() {
  const people = await newPeople(2);
  return { people, ana: people[0], inbox: await confirmed(people[0]) };
}

test("a player without push plays a game from mails alone, and is mailed its result", async () => {
  const { people, ana, inbox } = await withAddress();
  const table = await seated(people);
  const { seats } = await stranger.see(table.id);
  expect(seats.map(({ reachable }) => reachable)).toEqual([true, false]);
  const subjects = [];
  for (let over = false; !over;) {
    await pass(MINUTE, table);
    const mails = inbox.take();
    subjects.push(...mails.map(({ subject }) => subject));
    const [player, id] = mails.length > 0 ? [ana, gamesIn(mails[0])[0]] : [people[1], table.id];
    const { legal, status } = await player.see(id);
    over = status === "over";
    // Had a turn of Ana's gone unmailed, Ben would have no move here.
    if (!over) await player.play(id, legal.find((move) => move.includes("x")) ?? legal[0]);
  }
  expect(new Set(subjects.slice(0, -1))).toEqual(new Set(["Your move in Fish Eat Fish"]));
  expect(subjects.at(-1)).toBe("News of your game of Fish Eat Fish");
});

test("a turn that was pushed is mailed once, after an hour without a look", async () => {
  const { people, ana, inbox } = await withAddress();
  const phone = await push.subscribe(ana);
  const table = await waitingFor(people);
  // Fetching is not looking: a service worker does it too.
  await ana.see(table.id);
  await pass(59 * MINUTE, table);
  expect([phone.take().length, inbox.take().length]).toEqual([1, 0]);
  await pass(2 * MINUTE, table);
  expect(inbox.take().map(gamesIn)).toEqual([[table.id]]);
  await pass(DAY, table);
  expect(inbox.take()).toEqual([]);
});

test.each(["looks", "moves"])("a player who %s within the hour gets no mail", async (deed) => {
  const { people, ana, inbox } = await withAddress();
  await push.subscribe(ana);
  const table = await waitingFor(people);
  await pass(MINUTE, table);
  if (deed === "moves") while ((await table.turn()).mover === ana) await table.step();
  else {
    const line = await ana.watch(table.id);
    line.send({ type: "seen", rev: line.scene.rev });
    await line.flush();
  }
  await pass(2 * HOUR, table);
  expect(inbox.take()).toEqual([]);
});

test.each([410, 403, 503])(
  "a push that is answered %i is followed by a mail within minutes",
  async (status) => {
    const { people, ana, inbox } = await withAddress();
    (await push.subscribe(ana)).answer = () => new Response(null, { status });
    await pass(3 * MINUTE, await waitingFor(people));
    expect(inbox.take()).toHaveLength(1);
  },
);

test.each([
  ["sleep hours", "sleep", { zone: "UTC", sleep: { from: "11:00", to: "19:00" } }, 7 * HOUR],
  ["a holiday", "holiday", { days: 3 }, 3 * DAY],
])("mail waits out %s, and then tells of every game at once", async (_, path, rest, wait) => {
  const { people, ana, inbox } = await withAddress();
  await ana.put(`/api/me/${path}`, rest);
  const tables = [await waitingFor(people), await waitingFor(people)];
  await pass(wait + HOUR, tables[0]);
  const [mail, ...more] = inbox.take();
  expect([mail.at, mail.subject, more]).toEqual([START + wait, "Your move in 2 games", []]);
  expect(gamesIn(mail)).toEqual(tables.map(({ id }) => id));
});

test("a digest comes at eight by the player's clock, and only on a day with news", async () => {
  const { people, ana, inbox } = await withAddress();
  await ana.patch("/api/me/email", { mode: "digest" });
  await ana.put("/api/me/sleep", { zone: "Asia/Kolkata", sleep: null });
  await push.subscribe(ana);
  const first = await waitingFor(people);
  await pass(5 * HOUR, first);
  await pass(3 * DAY, await waitingFor(people));
  expect(inbox.take().map((mail) => [mail.at, gamesIn(mail).length])).toEqual([
    [Date.UTC(2090, 0, 11, 2, 30), 2],
  ]);
});

test("one POST unsubscribes, from any origin, and a GET does not", async () => {
  const { people, ana, inbox } = await withAddress();
  const table = await waitingFor(people);
  await pass(MINUTE, table);
  const [mail] = inbox.take();
  const path = mail.unsubscribe.replace(SITE, "");
  const mode = async () => (await ana.get("/api/me/account")).json.email.mode;
  expect((await call("GET", path)).headers.get("Location")).toBe(
    `/email/unsubscribe#key=${keyIn(mail)}`,
  );
  expect((await call("POST", `${path}a`)).code).toBe("wrong-link");
  expect(await mode()).toBe("turns");

  const click = { body: "List-Unsubscribe=One-Click", headers: { Origin: "https://webmail.test" } };
  expect((await call("POST", path, click)).status).toBe(204);
  await pass(HOUR, await waitingFor(people));
  expect([await mode(), inbox.take()]).toEqual(["off", []]);
  expect((await stranger.see(table.id)).seats[0].reachable).toBe(false);
});

test("an address that is gone is not written to until the player tries it again", async () => {
  const { people, ana, inbox } = await withAddress();
  inbox.answer = vi.fn(() => "gone");
  const table = await waitingFor(people);
  await pass(HOUR, table);
  await pass(HOUR, await waitingFor(people));
  expect(inbox.answer).toHaveBeenCalledOnce();
  expect((await ana.get("/api/me")).json.channels.email).toBe("failing");
  expect((await ana.get("/api/me/account")).json.email.failing).toBe(true);
  expect((await stranger.see(table.id)).seats[0].reachable).toBe(false);
  await ana.patch("/api/me/email", { mode: "turns" });
  await pass(MINUTE, alone(ana));
  expect((await stranger.see(table.id)).seats[0].reachable).toBe(true);
});

test("with 30% of pushes and mails failing, every waiting turn is notified", async () => {
  const [chance, deal] = [seededRandom(1), seededRandom(2)];
  for (const draw of ["below", "fraction"])
    vi.spyOn(secureRandom, draw).mockImplementation(deal[draw]);
  const people = await newPeople(2);
  const inboxes = [await confirmed(people[0]), await confirmed(people[1])];
  const phone = await push.subscribe(people[0]);
  const failed = { pushes: 0, mails: 0 };
  const fails = (kind) => chance.fraction() < 0.3 && ++failed[kind] > 0;
  // Half of the failed pushes are refused outright, which only a mail can make good.
  phone.answer = () =>
    new Response(null, { status: fails("pushes") ? [403, 503][failed.pushes % 2] : 201 });
  for (const inbox of inboxes) inbox.answer = () => (fails("mails") ? "retry" : "delivered");

  const table = await seated(people);
  for (
    let scene = await stranger.see(table.id);
    scene.status !== "over";
    scene = await stranger.see(table.id)
  ) {
    await pass(30 * MINUTE, table, { evict: true });
    const told = [phone.take().length + inboxes[0].take().length, inboxes[1].take().length];
    for (const seat of scene.waitingOn) {
      expect(told[seat], `move ${scene.moveCount}`).toBeGreaterThan(0);
      const { legal } = await people[seat].see(table.id);
      await people[seat].play(table.id, legal.find((move) => move.includes("x")) ?? legal[0]);
    }
  }
  expect(Math.min(failed.pushes, failed.mails)).toBeGreaterThan(2);
});
