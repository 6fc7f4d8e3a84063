import type { Game } from "../../shared/game.ts";
import { seededRandom } from "../../shared/random.ts";
import { DAY, HOUR, SECOND } from "../../shared/time.ts";
import { acceptSuggestion, isPlaying, lookIn, looksOn, REST } from "./habits.ts";
import { seatedTable } from "./virtual-table.ts";

/** Those who vanish do so within this many days, while nearly every game is still going. */
const VANISHING_DAYS = 4;
const GIVE_UP_DAYS = 365;

export interface Scenario {
  readonly game: Game;
  readonly seats: number;
  /** The chance that a visit ends with the one tap that accepts the suggested plan. */
  readonly planning: number;
  /** Each player's chance of vanishing for good. */
  readonly vanishing: number;
}

export interface Outcome {
  /** `null` if the game never finished. */
  readonly days: number | null;
  readonly someoneStayed: boolean;
}

/** Plays one game at the default pace, between people who look in three times a day. */
export function playByCorrespondence(
  { game, seats, planning, vanishing }: Scenario,
  seed: number,
): Outcome {
  // Habits have a generator of their own, so that runs with and without plans share their days.
  const [habits, random] = [seededRandom(2 * seed), seededRandom(2 * seed + 1)];
  const whims = seededRandom(-1 - seed);
  const start = 12 * HOUR;
  const request = { game: game.id, seats, secondsPerMove: (3 * DAY) / SECOND, autoStart: true };
  const virtual = seatedTable(game, request, REST, random, start);
  const goneAt = Array.from({ length: seats }, () =>
    habits.fraction() < vanishing ? start + habits.below(VANISHING_DAYS * DAY) : Infinity,
  );
  const someoneStayed = goneAt.includes(Infinity);
  for (let day = 0; day < GIVE_UP_DAYS; day++) {
    for (const { person: seat, at } of looksOn(day, seats, habits)) {
      if (at < start) continue;
      virtual.advanceTo(at);
      if (at < goneAt[seat]) {
        lookIn(virtual, String(seat), random);
        if (whims.fraction() < planning) acceptSuggestion(virtual, String(seat));
      }
      if (!isPlaying(virtual))
        return { days: (virtual.table.changedAt - start) / DAY, someoneStayed };
    }
  }
  return { days: null, someoneStayed };
}
