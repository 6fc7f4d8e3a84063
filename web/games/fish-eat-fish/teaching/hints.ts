import { hint } from "../../../../shared/games/fish-eat-fish/hint.ts";
import type { FishEatFish } from "../../../../shared/games/fish-eat-fish/types.ts";
import type { Hints } from "../../game-ui.ts";
import { taps } from "./taps.ts";

export const hints: Hints<FishEatFish> = { hint, taps };
