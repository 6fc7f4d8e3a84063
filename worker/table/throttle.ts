import { LIMITS } from "../../shared/limits.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { limitsAreOff, type Env } from "../env.ts";
import { RATE_LIMITED } from "../http/refusals.ts";

const MINUTE = 60_000;

/**
 * Counts what each sender does at a table in a minute. The counts are in memory, where they cost
 * no row and no call: a table that is quiet for long enough to forget them is not being flooded.
 */
export class Throttle {
  readonly #off: boolean;
  readonly #counts = new Map<string | WebSocket, Partial<Record<Deed, number>>>();
  #since = 0;

  constructor(env: Env) {
    this.#off = limitsAreOff(env);
  }

  spend(sender: string | WebSocket, deed: Deed): Refusal | void {
    if (this.#off) return;
    if (Date.now() - this.#since >= MINUTE) {
      this.#counts.clear();
      this.#since = Date.now();
    }
    const counts = this.#counts.get(sender) ?? {};
    const count = (counts[deed] ?? 0) + 1;
    this.#counts.set(sender, { ...counts, [deed]: count });
    if (count > LIMITS.perMinute[deed]) return RATE_LIMITED;
  }
}

type Deed = keyof typeof LIMITS.perMinute;
