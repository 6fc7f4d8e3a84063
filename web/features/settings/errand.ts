import { createSignal } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { refreshAccount } from "../account/store.ts";
import { createAttempt } from "../../ui/attempt.ts";

export interface Errand {
  /** For `aria-disabled`, which unlike `disabled` leaves a button its focus. */
  busy(): "true" | undefined;
  /** Why the last request was refused. */
  problem(): string | null;
  /** Makes a request, unless one is on its way, and then shows the account as it has become. */
  run(request: () => Promise<Result<unknown>>): Promise<void>;
}

export function createErrand(): Errand {
  const { problem, attempt } = createAttempt();
  const [busy, setBusy] = createSignal(false);

  async function withRefresh(request: () => Promise<Result<unknown>>): Promise<Result<unknown>> {
    setBusy(true);
    const result = await request();
    await refreshAccount();
    setBusy(false);
    return result;
  }

  return {
    busy: () => (busy() ? "true" : undefined),
    problem,
    run: async (request) => void (await attempt(() => withRefresh(request))),
  };
}
