import type { Practice } from "./exercise.ts";
import { practice as fishEatFish } from "./fish-eat-fish/practice/index.ts";
import { practice as literature } from "./literature/practice/index.ts";

/** Apart from the games' own list, which every page loads. */
export const PRACTICE: readonly Practice[] = [literature, fishEatFish];
