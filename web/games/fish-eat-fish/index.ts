import { lazy } from "solid-js";
import { rulebook } from "../../../shared/games/fish-eat-fish/rulebook.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { Options } from "./options.tsx";
import { Picture } from "./picture.tsx";

const ui: GameUi<FishEatFish> = {
  rulebook,
  Picture,
  Board,
  OpenHand: lazy(() => import("./open-hand.tsx")),
  Planner: lazy(() => import("./planner.tsx")),
  Options,
  Rules: lazy(() => import("./rules.tsx")),
  teaching: async () => (await import("./teaching.ts")).teaching,
};

export default ui;
