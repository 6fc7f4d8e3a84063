import { expect, test } from "vitest";
import { stranger } from "./support/api.ts";
import { MINUTE, pass, useStoppedClock } from "./support/clock.ts";
import { usePushService } from "./support/push.ts";
import { newTable, untilContest } from "./support/tables.ts";
import { inTwinWorlds } from "./support/twins.ts";

useStoppedClock();
const push = usePushService();

/** Commits a card, and gathers every byte that the observers get by route, socket and push. */
function committing(observersOf) {
  return async (table, card) => {
    const { id, people } = table;
    await people[0].act(id, "start");
    const { attacker } = await untilContest(table);
    const observers = observersOf(people, attacker);
    const devices = await Promise.all(observers.map((one) => push.subscribe(one)));
    const lines = await Promise.all([...observers, stranger].map((one) => one.watch(id)));
    await attacker.play(id, `card ${card}`);
    await pass(MINUTE, table);
    const heard = [];
    for (const [index, one] of [...observers, stranger].entries()) {
      await lines[index].flush();
      heard.push(
        lines[index].texts,
        (await one.watch(id, "?since=0")).texts,
        devices[index]?.take(),
      );
      for (const path of [`/api/games/${id}?since=0`, `/api/games/${id}/record`, "/api/me"]) {
        heard.push((await one.get(path)).text);
      }
    }
    return heard;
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
