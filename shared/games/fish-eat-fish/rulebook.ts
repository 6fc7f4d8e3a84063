import type { Rulebook } from "../../game.ts";
import { legal } from "./legal.ts";
import { parse, print } from "./notation.ts";
import { describeOptions, PRESETS, SEAT_COUNTS } from "./options.ts";
import type { FishEatFish } from "./types.ts";
import { describe, task } from "./words.ts";

export const rulebook: Rulebook<FishEatFish> = {
  id: "fish-eat-fish",
  title: "Fish Eat Fish",
  blurb: "Gobble up small fish, bluff your rivals with a face-down card, and end with the most.",
  seatCounts: SEAT_COUNTS,
  usualSeats: 2,
  presets: PRESETS,
  teams: [],
  parse,
  print,
  legal,
  remembers: () => true,
  looksBack: () => true,
  describe,
  task,
  describeOptions,
};
