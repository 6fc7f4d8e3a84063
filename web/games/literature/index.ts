import { lazy } from "solid-js";
import { rulebook } from "../../../shared/games/literature/rulebook.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { logTopics, mayBeOutOfTurn } from "./log-topics.ts";
import { Options } from "./options.tsx";
import { Picture } from "./picture.tsx";

const ui: GameUi<Literature> = {
  rulebook,
  Picture,
  Board,
  OpenHand: lazy(() => import("./open-hand.tsx")),
  Planner: lazy(() => import("./planner.tsx")),
  Options,
  Rules: lazy(() => import("./rules.tsx")),
  teaching: async () => (await import("./teaching.ts")).teaching,
  logTopics,
  mayBeOutOfTurn,
};

export default ui;
