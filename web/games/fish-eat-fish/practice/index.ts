import { about } from "../../../../shared/games/fish-eat-fish/about.ts";
import type { Practice } from "../../exercise.ts";
import * as m from "./messages.ts";

export const practice: Practice = {
  game: about.id,
  title: () => about.title,
  links: [],
  drills: [
    {
      id: "winning-move",
      title: m.winningMove,
      blurb: m.winningMoveBlurb,
      lesson: async (random) => (await import("./winning-move.ts")).lessonOf(random, m.winningMove),
    },
  ],
  strategies: [],
};
