import type { Preset } from "../../game.ts";
import { about } from "./about.ts";
import type { FishEatFish, Options } from "./types.ts";

export const SEAT_COUNTS = about.seatCounts;
export const FISH_EACH = 5;
/** The game ends after this many rounds of nothing but slides. */
export const QUIET_ROUNDS = 5;

export const DEFAULTS: Options = { sharks: 2, stackLimit: null, mustAttack: false, setup: "place" };

export const PRESETS: readonly Preset<FishEatFish>[] = [
  {
    name: "Open sea",
    summary: "Two sharks each, stacks grow without limit, and you attack when you like.",
    options: DEFAULTS,
  },
  {
    name: "Boxed",
    summary: "Like the published game: one shark, stacks of up to 5, and you attack if you can.",
    options: { ...DEFAULTS, sharks: 1, stackLimit: 5, mustAttack: true },
  },
];

export function describeOptions(options: Options): string[] {
  return [
    options.sharks === 2 ? "Each hand has two sharks." : "Each hand has one shark.",
    options.stackLimit === null
      ? "Stacks grow without limit."
      : `A stack holds ${options.stackLimit} fish, and the rest are banked.`,
    options.mustAttack ? "You must attack if you can." : "You never have to attack.",
    options.setup === "place" ? "Players place their own fish." : "Fish are placed at random.",
  ];
}
