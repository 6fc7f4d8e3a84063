import { expect, test } from "vitest";
import { call, signIn, signUp, stranger } from "../support/api.ts";
import { DAY, pass, useStoppedClock } from "../support/clock.ts";
import { newPeople, newTable, seated } from "../support/tables.ts";

useStoppedClock();

const FISH = { game: "literature", seats: 4 };

test("two people of one name have different labels", async () => {
  const { id } = await seated([await signUp("Ana"), await signUp("Ana")], { seats: 3 });
  expect((await stranger.see(id)).seats).toMatchObject([
    { name: "Ana", label: "#1 Ana" },
    { name: "Ana", label: "#2 Ana" },
    { kind: "free" },
  ]);
});

test("a game asked for twice under one id is made once, for each player", async () => {
  const [ana, ben] = await newPeople(2);
  const create = async (who, id) => (await who.post("/api/games", { ...FISH, id })).json.id;
  const ids = await Promise.all([create(ana, "a"), create(ana, "a")]);
  expect((await ana.games()).map(({ id }) => id)).toEqual([...new Set(ids)]);
  expect(new Set([...ids, await create(ana, "b"), await create(ben, "a")]).size).toBe(3);
});

test("a repeated request does not revive a cancelled game", async () => {
  const ana = await signUp("Ana");
  const create = () => ana.post("/api/games", { ...FISH, id: "a" });
  const { id } = (await create()).json;
  expect((await create()).json.id).toBe(id);
  await ana.act(id, "cancel");
  expect((await create()).code).toBe("no-such-game");
  await pass(7 * DAY, { id, people: [ana] });
  expect((await create()).status).toBe(201);
  expect((await call("GET", `/api/games/${id}`)).status).toBe(404);
});

test("those who choose one team sit on it, or are told that it is full", async () => {
  const [ana, ...guests] = await newPeople(4);
  const { id } = await seated([ana], FISH);
  const answers = await Promise.all(guests.map((guest) => guest.act(id, "join", { team: 1 })));
  expect(answers.map(({ code, json }) => code ?? json.you).sort()).toEqual([1, 3, "team-full"]);
});

test("lowering the seats can leave a full table waiting for its host", async () => {
  const { id, people } = await newTable(2, { seats: 3 });
  expect((await people[0].act(id, "resize", { seats: 2, start: false })).json.status).toBe("open");
  expect((await people[0].act(id, "start")).json.status).toBe("playing");
});

test("only a removed player is told so, until they sit down again", async () => {
  const { id, people } = await newTable(2, { seats: 3 });
  const [ana, ben] = people;
  const lines = [await ben.watch(id), await stranger.watch(id)];
  await ana.act(id, "remove", { seat: 1 });
  for (const line of lines) await line.flush();
  expect(lines.map(({ scene }) => scene.removed)).toEqual([true, undefined]);
  expect((await ben.see(id)).removed).toBe(true);
  await ben.act(id, "join");
  await ben.act(id, "leave");
  await lines[0].flush();
  expect([lines[0].scene.removed, (await ben.see(id)).removed]).toEqual([undefined, undefined]);
});

test.each(["notes", "conventions"])("an edit of %s cannot overwrite a newer text", async (what) => {
  const { id, people } = await newTable(1, FISH);
  const write = async (from, text) => (await people[0].act(id, what, { from, text })).code;
  expect(await write("", "One")).toBeUndefined();
  expect(await write("", "One")).toBeUndefined();
  expect(await write("", "Two")).toBe("changed");
  expect(await write("One", "魚".repeat(2000))).toBeUndefined();
  expect(await write("魚".repeat(2000), "🐟".repeat(2000))).toBeUndefined();
  expect(await write("🐟".repeat(2000), "🐠".repeat(2000))).toBeUndefined();
});

test("conventions do not follow their author to the other team", async () => {
  const { id, people } = await newTable(1, FISH);
  await people[0].act(id, "swap", { from: 0, to: 1 });
  expect((await people[0].act(id, "conventions", { team: 0, text: "Low" })).code).toBe("changed");
});

test("a change to one kind of notification leaves the others alone", async () => {
  const ana = await signUp("Ana");
  await ana.patch("/api/me/kinds", { chat: false });
  const { kinds } = (await ana.patch("/api/me/kinds", { nudges: false })).json;
  expect(kinds).toEqual({ turns: true, reminders: true, nudges: false, games: true, chat: false });
});

test("a recovery link asked for twice under one id is one link", async () => {
  const ana = await signUp("Ana");
  const make = async (id) => (await ana.post("/api/me/recovery", { id })).json.secret;
  const [old, first, second] = [await make("a"), await make("b"), await make("b")];
  expect(second).toBe(first);
  expect((await signIn("recovery", { secret: old })).code).toBe("wrong-link");
  expect((await signIn("recovery", { secret: first })).status).toBe(200);
});

test("a replaced recovery link is not revived by repeating its request", async () => {
  const ana = await signUp("Ana");
  const make = async (id) => (await ana.post("/api/me/recovery", { id })).json.secret;
  const [old, , latest] = [await make("a"), await make("b"), await make("a")];
  expect((await signIn("recovery", { secret: old })).code).toBe("wrong-link");
  expect((await signIn("recovery", { secret: latest })).status).toBe(200);
});

test("an edit of stale sleep hours is refused, unless it is repeated", async () => {
  const ana = await signUp("Ana");
  const hours = (from) => ({ zone: "UTC", sleep: from && { from, to: "07:00" } });
  const put = async (to, from) =>
    (await ana.put("/api/me/sleep", { ...hours(to), from: hours(from) })).code ?? "ok";
  expect([await put("23:00", null), await put("23:00", null)]).toEqual(["ok", "ok"]);
  expect([await put("22:00", null), await put("22:00", "23:00")]).toEqual(["changed", "ok"]);
});

test("sleep hours of no length are none", async () => {
  const ana = await signUp("Ana");
  const body = { zone: "UTC", sleep: { from: "23:00", to: "23:00" } };
  expect((await ana.put("/api/me/sleep", body)).json.rest.sleep).toBeNull();
});

test.each(["push-key", "me", "nothing"])("/api/%s tells the server's time", async (path) => {
  const { headers } = await call("GET", `/api/${path}`);
  expect(Number(headers.get("Server-Time"))).toBe(Date.now());
});
