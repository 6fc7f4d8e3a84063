import { extend, type Rulebook } from "../../game.ts";
import { about } from "./about.ts";
import { legal } from "./legal.ts";
import { parse, print } from "./notation.ts";
import type { Literature, Options } from "./types.ts";
import { remembers } from "./view.ts";
import { describe, task } from "./words.ts";

export const rulebook: Rulebook<Literature> = extend(about, {
  parse,
  print,
  legal,
  remembers,
  looksBack: ({ history }: Options) => history === "full",
  describe,
  task,
});
