import type { Preset, Terms } from "../../game.ts";
import { DEFAULTS } from "./options.ts";
import * as m from "./terms.messages.ts";
import type { FishEatFish, Options } from "./types.ts";

const PRESETS: readonly Preset<FishEatFish>[] = [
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

function describeOptions(options: Options): string[] {
  return [
    m.sharks({ sharks: options.sharks }),
    options.stackLimit === null ? m.noLimit() : m.stackLimit({ limit: options.stackLimit }),
    options.mustAttack ? m.attackCompulsory() : m.attackOptional(),
    options.setup === "place" ? m.placedByHand() : m.placedAtRandom(),
  ];
}

export const terms: Terms<FishEatFish> = { presets: PRESETS, describeOptions };
