import type { Preset } from "../../game.ts";
import { about } from "./about.ts";
import type { FishEatFish, Options } from "./types.ts";
import * as m from "./messages.ts";

export const SEAT_COUNTS = about.seatCounts;
export const FISH_EACH = 5;
/** The game ends after this many rounds of nothing but slides. */
export const QUIET_ROUNDS = 5;

export const DEFAULTS: Options = { sharks: 2, stackLimit: null, mustAttack: false, setup: "place" };

export const PRESETS: readonly Preset<FishEatFish>[] = [
  {
    get name() {
      return m.openSea();
    },
    get summary() {
      return m.openSeaSummary();
    },
    options: DEFAULTS,
  },
  {
    get name() {
      return m.boxed();
    },
    get summary() {
      return m.boxedSummary();
    },
    options: { ...DEFAULTS, sharks: 1, stackLimit: 5, mustAttack: true },
  },
];

export function describeOptions(options: Options): string[] {
  return [
    m.sharks({ sharks: options.sharks }),
    options.stackLimit === null ? m.noLimit() : m.stackLimit({ limit: options.stackLimit }),
    options.mustAttack ? m.attackCompulsory() : m.attackOptional(),
    options.setup === "place" ? m.placedByHand() : m.placedAtRandom(),
  ];
}
