import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../../shared/random.ts";
import { stranger } from "../support/api.ts";
import { MINUTE, pass, useStoppedClock } from "../support/clock.ts";
import { fishTable, HANDS, redeal } from "../support/fish.ts";
import { usePushService } from "../support/push.ts";
import { newTable, untilContest } from "../support/tables.ts";
import { inTwinWorlds } from "../support/twins.ts";

useStoppedClock();
const push = usePushService();

/** Every byte that the observers get by route, socket and push, while `play` goes on and after. */
async function overheard(table, observers, play) {
  const { id } = table;
  const devices = await Promise.all(observers.map((one) => one.token && push.subscribe(one)));
  const lines = await Promise.all(observers.map((one) => one.watch(id)));
  await play();
  await pass(MINUTE, table);
  const heard = [];
  for (const [index, one] of observers.entries()) {
    await lines[index].flush();
    heard.push(lines[index].texts, (await one.watch(id, "?since=0")).texts, devices[index]?.take());
    for (const path of [
      `/api/games/${id}?since=0`,
      `/api/games/${id}/record`,
      `/api/games/${id}/past`,
      `/api/games/${id}/advice`,
      "/api/me",
    ]) {
      heard.push((await one.get(path)).text);
    }
  }
  return heard;
}

function committing(observersOf) {
  return async (table, card) => {
    await table.people[0].act(table.id, "start");
    const { attacker } = await untilContest(table);
    const observers = [...observersOf(table.people, attacker), stranger];
    return overheard(table, observers, () => attacker.play(table.id, `card ${card}`));
  };
}

const setUp = () => newTable(3, { autoStart: false });

test("a face-down card changes no byte that anyone else receives", async () => {
  const others = (people, attacker) => people.filter((one) => one !== attacker);
  const [first, ...rest] = await inTwinWorlds(["0", "shark", "octopus"], setUp, committing(others));
  expect(first).toContain("attacks your");
  expect(rest).toEqual([first, first]);
});

test("its owner does see which card it is", async () => {
  const [zero, shark] = await inTwinWorlds(
    ["0", "shark"],
    setUp,
    committing((_, attacker) => [attacker]),
  );
  expect(zero).not.toEqual(shark);
});

test("a spectator has no seat, no hand and no moves", async () => {
  const { id } = await newTable();
  expect(await stranger.see(id)).toMatchObject({ you: null, legal: [], view: { hand: [] } });
});

test("swapping cards between hands that a viewer cannot see changes no byte that they receive", async () => {
  // The asks below turn on these cards, so they stay put. Any other may be anywhere.
  const asked = ["2S", "5S", "7S", "3H", "2H"];
  const swaps = fc.record({ viewer: fc.nat(4), seed: fc.nat() });
  const property = fc.asyncProperty(swaps, async ({ viewer, seed }) => {
    const movable = (seat) =>
      seat === viewer ? [] : HANDS[seat].split(" ").filter((card) => !asked.includes(card));
    const pool = shuffled([0, 1, 2, 3].flatMap(movable), seededRandom(seed));
    const swapped = HANDS.map((hand, seat) =>
      hand.replace(/\w\w/g, (card) => (movable(seat).includes(card) ? pool.pop() : card)),
    );
    const lobby = () => newTable(4, { game: "literature", autoStart: false });
    const [first, second] = await inTwinWorlds([HANDS, swapped], lobby, async (table, hands) => {
      const [ana, ben] = table.people;
      await ana.act(table.id, "start");
      await redeal(table, hands);
      return overheard(table, [table.people[viewer] ?? stranger], async () => {
        await ana.play(table.id, "ask 1 5S");
        await ana.play(table.id, "ask 1 7S");
        await pass(MINUTE, table);
        await ben.play(table.id, "ask 0 2H");
      });
    });
    if (viewer < 4) expect(first).toContain("takeKnown");
    expect(swapped).not.toEqual(HANDS);
    expect(second).toEqual(first);
  });
  await fc.assert(property, {
    seed: 3,
    numRuns: 8,
    examples: [0, 1, 2, 3, 4].map((viewer) => [{ viewer, seed: 1 }]),
  });
});

test("being told of a certain claim changes no byte that anyone else receives", async () => {
  const hands = ["2S 2H", "3S 3H 4H", "5S 6S 7S 5H", "4S 6H 7H"];
  const lobby = () => newTable(4, { game: "literature", autoStart: false });
  const pushes = [];
  const [told, untold] = await inTwinWorlds(
    [{ tellCertain: true }, null],
    lobby,
    async (table, plan) => {
      const [ana, ben, chi, dev] = table.people;
      await ana.act(table.id, "start");
      await redeal(table, hands);
      const device = await push.subscribe(chi);
      const heard = await overheard(table, [ana, ben, dev, stranger], async () => {
        await chi.act(table.id, "plan", { plan });
        await ana.play(table.id, "ask 1 3S");
        await ana.play(table.id, "ask 3 4S");
      });
      pushes.push(JSON.stringify(device.take()));
      return heard;
    },
  );
  expect(told).toEqual(untold);
  expect(pushes.map((text) => text.includes("You can claim the low spades"))).toEqual([
    true,
    false,
  ]);
});

test("at a memory table, the refusal of a claim does not say where forgotten asks were", async () => {
  const { id, people } = await fishTable({ options: { history: "recent" } });
  const [ana, ben] = people;
  await ana.play(id, "ask 1 7S");
  await ben.play(id, "ask 2 5H");
  const refusal = async (half) =>
    (await ben.send(id, `claim ${half} 0 0 0 0 0 0`, { seen: 0 })).json.error;
  expect(await refusal("low-S")).toEqual(await refusal("high-C"));
});

test("a request that changes nothing in public leaves the revision alone", async () => {
  const { id, people } = await fishTable();
  const { rev } = await stranger.see(id);
  for (const [action, body] of [
    ["plan", { plan: { asks: [{ of: 0, card: "2H" }] } }],
    ["notes", { text: "Ana has hearts" }],
    ["mute", { seat: 0, muted: true }],
    ["return"],
    ["join"],
    ["withdraw", { seat: 1 }],
  ]) {
    expect((await people[1].act(id, action, body)).status).toBe(200);
    expect((await stranger.see(id)).rev, action).toBe(rev);
  }
});
