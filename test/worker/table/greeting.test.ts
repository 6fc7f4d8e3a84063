import { expect, test } from "vitest";
import { signUp, stranger } from "../support/api.ts";
import { useStoppedClock } from "../support/clock.ts";
import { fishTable } from "../support/fish.ts";

useStoppedClock();

test("a socket opened with `shown` brings what the routes for catch-up, talk and advice would", async () => {
  const { id, people } = await fishTable();
  const [ana, ben] = people;
  await ana.play(id, "ask 1 5S");
  await ana.act(id, "chat", { text: "Thanks" });
  await ana.act(id, "notes", { text: "Ana's secret" });
  const line = await ben.watch(id, "?since=0&shown=0");
  const [{ catchUp, talk }] = line.messages;
  expect(catchUp).toMatchObject({ from: 0, to: 1 });
  expect(catchUp).toEqual((await ben.see(id, "?shown=0")).catchUp);
  expect(talk).toEqual(await ben.see(id, "/talk"));
  expect(line.texts[0]).not.toContain("secret");
  const advice = await ben.see(id, "/advice");
  expect(await line.ask({ type: "advice", n: 7 })).toEqual({ type: "advice", n: 7, advice });
  expect(Object.keys((await ben.watch(id)).messages[0])).toEqual(["type", "scene", "log"]);
});

test("a spectator's socket brings none of them", async () => {
  const { id, people } = await fishTable();
  await people[0].play(id, "ask 1 5S");
  for (const watcher of [stranger, await signUp("Zed")]) {
    const line = await watcher.watch(id, "?shown=0");
    expect([line.messages[0].catchUp, line.messages[0].talk]).toEqual([null, undefined]);
    expect((await line.ask({ type: "advice", n: 0 })).advice).toBeNull();
  }
});

test("a long chat does not hold the board up", async () => {
  const { id, people } = await fishTable();
  for (let line = 0; line < 16; line++)
    await people[line % 4].act(id, "chat", { text: "🐟".repeat(500) });
  expect((await people[0].watch(id, "?shown=0")).messages[0]).not.toHaveProperty("talk");
});
