import { expect, test, vi } from "vitest";
import { seededRandom } from "../../../shared/random.ts";
import { useStoppedClock } from "../support/clock.ts";
import { OrganisedRound } from "./organised/round.ts";
import { Round } from "./round.ts";
import { useServices } from "./services.ts";
import { AT_TABLES, IN_CLUBS, Tally } from "./tally.ts";
import { Weather } from "./weather.ts";

/** `npm run faults` sets these. */
const { VITE_FAULT_MOVES: asked, VITE_FAULT_SEED: seed = 1 } = import.meta.env;
const moves = Number(asked ?? 200);
/** How far past `moves` a run may go in search of what has not happened yet. */
const OVERTIME = 3000;
/** Clubs and queues get one round for each this many moves, and more in the same search. */
const MOVES_A_CLUB_ROUND = 500;
const EXTRA_ROUNDS = 10;

useStoppedClock();
const services = useServices();

test(
  "under faults every move, seat, result, list, line of chat and notification is kept",
  { timeout: 120_000 + moves * 500 },
  async ({ task }) => {
    const weather = new Weather(Number(seed));
    const random = seededRandom(Number(seed));
    const tally = new Tally(AT_TABLES);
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

test(
  "under faults a club counts each result once, nobody is seated twice, and no club or queue stalls",
  { timeout: 120_000 + moves * 100 },
  async ({ task }) => {
    // Ids are drawn from the seed, and the objects of the test above are still there.
    const weather = new Weather(~Number(seed));
    const random = seededRandom(Number(seed));
    const tally = new Tally(IN_CLUBS);
    const unmet = () => IN_CLUBS.filter((name) => tally.lacks(name));
    const rounds = Math.ceil(moves / MOVES_A_CLUB_ROUND);
    try {
      for (let n = 0; n < rounds + (unmet().length > 0 ? EXTRA_ROUNDS : 0); n++) {
        await new OrganisedRound({ weather, random, services, tally }).play();
        vi.clearAllMocks();
      }
    } finally {
      weather.end();
    }
    task.meta.counts = {
      ...tally.counts,
      ...weather.counts,
      moves: 0,
      "moves at organised tables": tally.counts.moves,
    };
    expect(unmet(), "These never happened").toEqual([]);
  },
);
