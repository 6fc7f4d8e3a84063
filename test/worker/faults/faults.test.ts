import { expect, test } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { useStoppedClock } from "../support/clock.ts";
import { usePushService } from "../support/push.ts";
import { Round } from "./round.ts";
import { Weather } from "./weather.ts";

/** `npm run faults` sets these. */
const { VITE_FAULT_MOVES: asked, VITE_FAULT_SEED: seed = 1 } = import.meta.env;
const moves = Number(asked ?? 200);
const MOVERS = ["person", "bot", "plan", "forced", "timeout", "stand-in"];

useStoppedClock();
const service = usePushService();

/** A device that notes when each push came. */
const push = {
  async subscribe(person) {
    const device = await service.subscribe(person);
    const { read } = device;
    device.read = async (body) => ({ ...(await read(body)), at: Date.now() });
    return device;
  },
};

test(
  "under faults no move is lost or doubled, no game sticks, no list stays wrong, no notification is lost",
  { timeout: 120_000 + moves * 500 },
  async () => {
    const weather = new Weather(Number(seed));
    const random = seededRandom(Number(seed));
    const tally = {
      games: 0,
      moves: 0,
      ...Object.fromEntries(MOVERS.map((mover) => [`moves by ${mover}`, 0])),
      "home lists checked": 0,
      "owed notifications checked": 0,
    };
    const counts = () => ({ ...tally, ...weather.counts });
    const unmet = () => Object.values(weather.counts).includes(0) || tally["moves by plan"] === 0;
    try {
      // A run proves nothing of a fault that never struck, so it goes on until each has.
      while (tally.moves < moves || (unmet() && tally.moves < moves + 1000)) {
        await new Round({ weather, random, push, tally }).play();
        if (asked && tally.games % 20 === 0) console.log(`${tally.moves} moves so far`);
      }
    } finally {
      weather.end();
    }
    const rows = Object.entries(counts()).map(([name, n]) => `${String(n).padStart(7)}  ${name}`);
    if (asked) console.log(rows.join("\n"));
    expect(weather.surprises).toEqual([]);
    expect(unmet(), rows.join("\n")).toBe(false);
    expect(tally["owed notifications checked"]).toBeGreaterThan(0);
  },
);
