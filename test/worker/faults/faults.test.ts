import { expect, test, vi } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { useStoppedClock } from "../support/clock.ts";
import { Round } from "./round.ts";
import { useServices } from "./services.ts";
import { Tally } from "./tally.ts";
import { Weather } from "./weather.ts";

/** `npm run faults` sets these. */
const { VITE_FAULT_MOVES: asked, VITE_FAULT_SEED: seed = 1 } = import.meta.env;
const moves = Number(asked ?? 200);
/** How far past `moves` a run may go in search of what has not happened yet. */
const OVERTIME = 3000;

useStoppedClock();
const services = useServices();

test(
  "under faults every move, seat, result, list, line of chat and notification is kept",
  { timeout: 120_000 + moves * 500 },
  async ({ task }) => {
    const weather = new Weather(Number(seed));
    const random = seededRandom(Number(seed));
    const tally = new Tally();
    const counts = () => ({ ...tally.counts, ...weather.counts });
    const unmet = () => Object.keys(counts()).filter((name) => counts()[name] === 0);
    const enough = () => tally.counts.moves >= moves + (unmet().length > 0 ? OVERTIME : 0);
    try {
      while (!enough()) {
        await new Round({ weather, random, services, tally }).play(enough);
        // The spy on `fetch` keeps every request.
        vi.clearAllMocks();
      }
    } finally {
      weather.end();
    }
    task.meta.counts = counts();
    expect(weather.surprises).toEqual([]);
    expect(unmet(), "These never happened").toEqual([]);
  },
);
