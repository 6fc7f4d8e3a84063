import { followChange, type HomeRequest } from "../../net/session.ts";
import { createAttempt } from "../../ui/attempt.ts";

export interface Saving {
  /** Why the last change was refused. */
  problem(): string | null;
  /** Sends a change, unless one is on its way. Says whether it was saved. */
  save(request: HomeRequest): Promise<boolean>;
}

export function createSaving(): Saving {
  const { problem, attempt } = createAttempt();
  return {
    problem,
    save: async (request) => (await attempt(() => followChange(request))) !== null,
  };
}
