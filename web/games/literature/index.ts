import { lazy } from "solid-js";
import { rulebook } from "../../../shared/games/literature/rulebook.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { GameParts } from "../game-ui.ts";
import { logTopics } from "./log-topics.ts";

export const parts: GameParts<Literature> = {
  rulebook,
  Picture: lazy(async () => ({ default: (await import("./picture.tsx")).Picture })),
  terms: async () => (await import("../../../shared/games/literature/terms.ts")).terms,
  OpenHand: lazy(() => import("./open-hand.tsx")),
  Planner: lazy(() => import("./planner.tsx")),
  Options: lazy(() => import("./options.tsx")),
  Rules: lazy(() => import("./rules.tsx")),
  lesson: async () => (await import("./teaching/lesson.ts")).lesson,
  hints: async () => (await import("./teaching/hints.ts")).hints,
  logTopics,
};
