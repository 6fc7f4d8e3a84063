import type { Sight } from "../../../shared/game.ts";
import { believe } from "../../../shared/games/literature/bots/strong/beliefs.ts";
import { PARTS } from "../../../shared/games/literature/bots/strong/holdings.ts";
import type { Habits, Tuning } from "../../../shared/games/literature/bots/strong/weights.ts";
import { cardsOf } from "../../../shared/games/literature/cards.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { Chooser } from "../../../shared/self-play.ts";
import { namesIn, play, rivalFor, rounded, tuned } from "./table.ts";

interface Sample {
  readonly sight: Sight<Literature>;
  /** The whole game's log, whose claims show where the hidden cards were. */
  readonly log: Sight<Literature>["log"];
}

const SAMPLE_EVERY = 12;
const STEPS = [1.3, 1.15, 1.07];

/** Coordinate descent on how surprised the bot is by the true hands. */
export function fitHabits(start: Tuning, games: number, firstSeed: number): Tuning {
  const samples = Array.from({ length: games }, (_, game) =>
    sampled(start, firstSeed + game),
  ).flat();
  let habits = start.habits;
  let least = surprise(samples, habits);
  for (const step of STEPS) {
    for (const name of namesIn(habits)) {
      for (const factor of [step, 1 / step]) {
        const tried = { ...habits, [name]: rounded(habits[name] * factor) };
        const loss = surprise(samples, tried);
        if (!(loss < least)) continue;
        [habits, least] = [tried, loss];
        break;
      }
    }
    console.error(`${least.toFixed(3)} nats of surprise a position`);
  }
  return { ...start, habits };
}

function sampled(tuning: Tuning, seed: number): Sample[] {
  const sights: Sight<Literature>[] = [];
  const hero: Chooser<Literature> = (sight, random) => {
    if ((sight.log.length + seed) % SAMPLE_EVERY === 0)
      sights.push({ ...sight, log: [...sight.log] });
    return tuned(tuning)(sight, random);
  };
  const { log } = play(hero, rivalFor(seed, tuning), seed);
  return sights.map((sight) => ({ sight, log }));
}

function surprise(samples: readonly Sample[], habits: Habits): number {
  let total = 0;
  for (const { sight, log } of samples) {
    for (const { half, hidden, parts } of believe(sight, habits).halves) {
      const dealt = parts.map(() => 0);
      cardsOf(sight.view.options.deck, half).forEach((card, rank) => {
        for (const { event } of log) {
          const isTaken = event.kind === "ask" && event.hit && event.card === card;
          const isShown = event.kind === "claim" && event.half === half;
          if (!isTaken && !isShown) continue;
          dealt[event.kind === "claim" ? event.truth[rank] : event.of] |= hidden & (1 << rank);
          break;
        }
      });
      dealt.forEach((part, seat) => (total -= Math.log(parts[seat][PARTS[hidden].indexOf(part)])));
    }
  }
  return total / samples.length;
}
