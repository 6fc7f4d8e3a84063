import { about } from "../../../../shared/games/literature/about.ts";
import type { Exercise, Practice } from "../../exercise.ts";
import * as m from "./messages.ts";
import type { SCRIPTS } from "./strategies.ts";

function strategy(id: keyof typeof SCRIPTS, title: () => string, blurb: () => string): Exercise {
  return {
    id,
    title,
    blurb,
    lesson: async () => (await import("./strategies.ts")).lessonOf(id, title),
  };
}

export const STRATEGIES: readonly Exercise[] = [
  strategy("listen", m.listen, m.tipListen),
  strategy("stick", m.stick, m.tipStick),
  strategy("drain", m.drain, m.tipDrain),
  strategy("lock-out", m.lockOut, m.tipLockOut),
  strategy("fish-back", m.fishBack, m.tipFishBack),
  strategy("signal", m.signal, m.tipSignal),
];

export const practice: Practice = {
  game: about.id,
  title: () => about.title,
  links: [{ href: "/puzzle?practice", title: m.deductions, blurb: m.deductionsBlurb }],
  drills: [
    {
      id: "claims",
      title: m.claims,
      blurb: m.claimsBlurb,
      lesson: async (random) => (await import("./claims.ts")).lessonOf(random, m.claims),
    },
  ],
  strategies: STRATEGIES,
};
