import { extend, type Rulebook } from "../../game.ts";
import { about } from "./about.ts";
import { legal } from "./legal.ts";
import { parse, print } from "./notation.ts";
import type { FishEatFish } from "./types.ts";
import { describe, task } from "./words.ts";

export const rulebook: Rulebook<FishEatFish> = extend(about, {
  parse,
  print,
  legal,
  remembers: () => true,
  looksBack: () => true,
  describe,
  task,
});
