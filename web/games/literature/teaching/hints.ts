import { hint } from "../../../../shared/games/literature/hint.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import type { Hints } from "../../game-ui.ts";
import { taps } from "./taps.ts";

export const hints: Hints<Literature> = { hint, taps };
