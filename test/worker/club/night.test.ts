import { expect, test } from "vitest";
import { signUp } from "../support/api.ts";
import { HOUR, MINUTE, SECOND, useStoppedClock } from "../support/clock.ts";
import { foundClub } from "../support/clubs.ts";
import { usePushService } from "../support/push.ts";

useStoppedClock();
const push = usePushService();

const PLAN = { start: "2090-01-10T19:30", zone: "Asia/Kolkata", secondsPerMove: 60 };

test("the club reminds its members once, and seats those who came when the night begins", async () => {
  const [ana, ben, chi] = await Promise.all(["Ana", "Ben", "Chi"].map(signUp));
  const club = await foundClub(ana, [ben, chi]);
  const device = await push.subscribe(chi);
  await ana.put(`${club.path}/night`, PLAN);
  await club.pass(2 * HOUR - MINUTE, { evict: true, twice: true });
  expect(device.take()).toEqual([expect.stringContaining("Game night begins")]);
  for (const who of [ana, ben]) await club.act(who, "night/presence", { say: "here" });
  await club.pass(MINUTE + SECOND, { evict: true, twice: true });
  const { tables, night } = await club.see();
  expect(tables).toMatchObject([{ id: night.yourTable, status: "playing" }]);
  expect(await ben.see(night.yourTable)).toMatchObject({ secondsPerMove: 60 });
  expect(await chi.games()).toEqual([]);
});

test("only an organiser sets a night, at a real time to come and a live pace", async () => {
  const [ana, ben] = await Promise.all(["Ana", "Ben"].map(signUp));
  const path = `${(await foundClub(ana, [ben])).path}/night`;
  const refusal = async (who, change) => (await who.put(path, { ...PLAN, ...change })).code;
  expect(await refusal(ben, {})).toBe("not-organiser");
  expect(await refusal(ana, { start: "2090-01-01T19:30" })).toBe("bad-night");
  expect(await refusal(ana, { start: "2090-02-30T19:30" })).toBe("malformed");
  expect(await refusal(ana, { secondsPerMove: 3600 })).toBe("malformed");
  expect((await ben.get(`${path}.ics`)).code).toBe("no-night");
});
