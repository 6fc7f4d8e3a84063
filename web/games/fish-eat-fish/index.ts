import { lazy } from "solid-js";
import { rulebook } from "../../../shared/games/fish-eat-fish/rulebook.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import type { GameParts } from "../game-ui.ts";

export const parts: GameParts<FishEatFish> = {
  rulebook,
  Picture: lazy(async () => ({ default: (await import("./picture.tsx")).Picture })),
  terms: async () => (await import("../../../shared/games/fish-eat-fish/terms.ts")).terms,
  OpenHand: lazy(() => import("./open-hand.tsx")),
  Planner: lazy(() => import("./planner.tsx")),
  Options: lazy(() => import("./options.tsx")),
  Rules: lazy(() => import("./rules.tsx")),
  lesson: async () => (await import("./teaching/lesson.ts")).lesson,
  hints: async () => (await import("./teaching/hints.ts")).hints,
};
