import { createSignal } from "solid-js";
import type { Result } from "../../shared/refusal.ts";
import { refreshAccount } from "../account/store.ts";

export interface Errand {
  /** For `aria-disabled`, which unlike `disabled` leaves a button its focus. */
  busy(): "true" | undefined;
  /** Why the last request was refused. */
  problem(): string | null;
  /** Makes a request, unless one is on its way, and then shows the account as it has become. */
  run(request: () => Promise<Result<unknown>>): Promise<void>;
}

export function createErrand(): Errand {
  const [busy, setBusy] = createSignal(false);
  const [problem, setProblem] = createSignal<string | null>(null);
  return {
    busy: () => (busy() ? "true" : undefined),
    problem,
    async run(request) {
      if (busy()) return;
      setBusy(true);
      setProblem(null);
      const result = await request();
      if (!result.ok) setProblem(result.message);
      await refreshAccount();
      setBusy(false);
    },
  };
}
