import { backoff } from "../../shared/backoff.ts";
import { logFailure } from "../log.ts";

/** An object's one alarm, serving all of its deadlines. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  readonly #nextDue: () => number;
  #setFor = Infinity;
  #ringing = false;
  #failures = 0;
  #rangAt = 0;

  /** `nextDue` works from stored state, and gives `Infinity` when there is nothing to do. */
  constructor(ctx: DurableObjectState, nextDue: () => number) {
    this.#storage = ctx.storage;
    this.#nextDue = nextDue;
    void ctx.blockConcurrencyWhile(async () => {
      this.#setFor = (await ctx.storage.getAlarm()) ?? Infinity;
    });
  }

  /**
   * Makes sure of a wake-up by the next due time. Setting an alarm costs a row, so one that is
   * set for earlier is left to ring for nothing.
   */
  arm(notBefore = 0): void {
    const due = Math.max(this.#nextDue(), notBefore);
    if (this.#ringing || due >= this.#setFor) return;
    this.#setFor = due;
    let at = Math.max(due, Date.now());
    // The runtime takes an alarm set for the very millisecond of the last for that one, and drops it.
    if (at === this.#rangAt) at++;
    void this.#storage.setAlarm(at);
  }

  /** To be called once storage is erased, which takes the alarm with it. */
  forget(): void {
    this.#setFor = Infinity;
  }

  /** Runs an alarm's work. The platform gives up after six failures, so retries are our own. */
  async ring(work: () => Promise<void>): Promise<void> {
    this.#ringing = true;
    this.#rangAt = Date.now();
    try {
      await work();
      this.#failures = 0;
    } catch (error) {
      this.#failures++;
      logFailure("alarm-failed", error);
    }
    this.#ringing = false;
    this.#setFor = Infinity;
    this.arm(this.#failures > 0 ? Date.now() + backoff(this.#failures) : 0);
  }
}
