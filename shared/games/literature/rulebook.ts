import type { Rulebook } from "../../game.ts";
import { legal } from "./legal.ts";
import { parse, print } from "./notation.ts";
import { describeOptions, PRESETS } from "./options.ts";
import { TEAM_NAMES } from "./teams.ts";
import type { Literature } from "./types.ts";
import { remembers } from "./view.ts";
import { describe, task } from "./words.ts";

export const rulebook: Rulebook<Literature> = {
  id: "literature",
  title: "Fish",
  blurb:
    "Also called Literature: two teams ask for cards, work out who holds what, and claim half-suits.",
  seatCounts: [4, 6, 8],
  usualSeats: 6,
  presets: PRESETS,
  teams: TEAM_NAMES,
  parse,
  print,
  legal,
  remembers,
  looksBack: ({ history }) => history === "full",
  describe,
  task,
  describeOptions,
};
