import { createSignal } from "solid-js";
import type { Home } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import { followChange } from "../net/session.ts";

export interface Saving {
  /** Why the last change was refused. */
  problem(): string | null;
  /** Sends a change, unless one is on its way. Says whether it was saved. */
  save(request: () => Promise<Result<Home>>): Promise<boolean>;
}

export function createSaving(): Saving {
  const [problem, setProblem] = createSignal<string | null>(null);
  let busy = false;
  return {
    problem,
    async save(request) {
      if (busy) return false;
      busy = true;
      setProblem(null);
      const result = await followChange(request);
      busy = false;
      if (!result.ok) setProblem(result.message);
      return result.ok;
    },
  };
}
