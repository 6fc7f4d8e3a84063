import type { Refusal } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { NOT_SIGNED_IN } from "../http/refusals.ts";
import { answerIn } from "../language.ts";
import { nextMailDue } from "../mail/mailer.ts";
import { Alarm } from "../storage/alarm.ts";
import type { Account } from "./account.ts";
import { deviceIn, visited } from "./devices.ts";
import { closeSignedOutSockets } from "./home-sockets.ts";
import { nextCheckDue } from "./list-check.ts";
import { Notifier } from "./notifier.ts";
import { nextBlockCheckDue } from "./people/blocks.ts";
import { nextSyncDue } from "./profile-sync.ts";
import { lapsesAt, nextRetirementDue } from "./retirement.ts";
import { nextSearchDue } from "./search.ts";
import { PlayerStore } from "./store.ts";

interface PlayerParts {
  readonly store: PlayerStore;
  readonly notifier: Notifier;
}

/**
 * The only way to a player's state, so that a method must say whom it serves before it can read a
 * thing. After each call it closes the sockets of devices that have gone, and sets the alarm.
 */
export class PlayerGate {
  readonly #ctx: DurableObjectState;
  readonly #parts: PlayerParts;
  readonly #alarm: Alarm;

  constructor(ctx: DurableObjectState, env: Env) {
    const store = new PlayerStore(ctx.storage);
    const notifier = new Notifier(store, env);
    this.#alarm = new Alarm(ctx, () => {
      const { account, retired } = store;
      if (!account) return retired ? nextRetirementDue(retired) : Infinity;
      return Math.min(
        notifier.nextDue(account),
        nextMailDue(account),
        nextSyncDue(account),
        nextCheckDue(account),
        nextBlockCheckDue(account),
        nextSearchDue(account),
        lapsesAt(account),
      );
    });
    this.#ctx = ctx;
    this.#parts = { store, notifier };
  }

  forDevice<T>(
    id: string,
    language: string | undefined,
    work: (account: Account, parts: PlayerParts) => T | Promise<T>,
  ): Promise<T | Refusal> {
    return this.forServer<T | Refusal>((parts) => {
      const { account } = parts.store;
      const device = deviceIn(account, id);
      if (!account || !device) return NOT_SIGNED_IN;
      const current = visited(account, device, Date.now());
      parts.store.save(current);
      return work(current, parts);
    }, language ?? this.#parts.store.account?.language);
  }

  /** For the runtime, for other objects, and for a device that brings a proof instead. */
  async forServer<T>(work: (parts: PlayerParts) => T | Promise<T>, language?: string): Promise<T> {
    try {
      const result = answerIn(language, () => work(this.#parts));
      // Whatever it saved before its first wait is committed together with its alarm.
      if (result instanceof Promise) this.#followUp();
      return await result;
    } finally {
      this.#followUp();
    }
  }

  /** The alarm is set last, so that nothing cuts short its wait after a failure. */
  forAlarm(work: (parts: PlayerParts) => Promise<void>): Promise<void> {
    return this.#alarm.ring(() => this.forServer(work));
  }

  #followUp(): void {
    closeSignedOutSockets(this.#ctx, this.#parts.store.account);
    this.#alarm.arm();
  }
}
