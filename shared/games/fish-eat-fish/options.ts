import type { Options } from "./types.ts";

export const FISH_EACH = 5;
/** The game ends after this many rounds of nothing but slides. */
export const QUIET_ROUNDS = 5;

export const DEFAULTS: Options = { sharks: 2, stackLimit: null, mustAttack: false, setup: "place" };
