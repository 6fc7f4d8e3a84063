import { createSignal } from "solid-js";
import type { Result } from "../../shared/refusal.ts";

interface Attempt {
  /** Why the last request was refused. */
  problem(): string | null;
  /** Sends a request, unless one is on its way. Gives its answer, or `null` if there is none. */
  attempt<T>(request: () => Promise<Result<T>>): Promise<T | null>;
}

export function createAttempt(): Attempt {
  const [problem, setProblem] = createSignal<string | null>(null);
  let busy = false;
  return {
    problem,
    async attempt(request) {
      if (busy) return null;
      busy = true;
      setProblem(null);
      const result = await request();
      busy = false;
      if (!result.ok) setProblem(result.message);
      return result.ok ? result.value : null;
    },
  };
}
