import { hasNotebook } from "../../../../shared/games/literature/options.ts";
import type { Options, Plan } from "../../../../shared/games/literature/types.ts";

/** The choices that go from game to game. One that is absent has never been made. */
type Standing = Pick<Plan, "takeKnown" | "claimCertain" | "tellCertain">;

export const STANDING_KEY = "device:fish-standing";

export function readStanding(stored: string | null): Standing {
  return JSON.parse(stored ?? "{}");
}

/** A plan with the remembered choices, wherever this game's saved plan has not made its own. */
export function withStanding(
  plan: Plan,
  saved: Plan,
  remembered: Standing,
  options: Options,
): Plan {
  if (!hasNotebook(options)) return plan;
  const { claimCertain, tellCertain = !claimCertain } =
    saved.claimCertain || saved.tellCertain ? saved : remembered;
  const takeKnown = saved.takeKnown || (remembered.takeKnown ?? plan.takeKnown);
  return { ...plan, takeKnown, claimCertain, tellCertain };
}

/** Only what the player has changed is remembered, so that an untouched default stays a default. */
export function changedStanding(before: Plan, after: Plan): Standing {
  const differs = (part: keyof Standing): boolean => !before[part] !== !after[part];
  return {
    ...(differs("takeKnown") && { takeKnown: !!after.takeKnown }),
    ...((differs("claimCertain") || differs("tellCertain")) && {
      claimCertain: !!after.claimCertain,
      tellCertain: !!after.tellCertain,
    }),
  };
}
