import { DurableObject } from "cloudflare:workers";
import { gameOf } from "../../shared/games/index.ts";
import { afterAttempts, keysDue, recipientOf } from "../../shared/outbox.ts";
import {
  afterOpening,
  afterSeating,
  type Candidate,
  emptyQueue,
  type Holder,
  isIdle,
  nextDue,
  type Place,
  placesToCheck,
  type QueueState,
  receiptsFor,
  type Standing,
  standingOf,
  stillWaiting,
  withoutReceipt,
  withoutPlaces,
  withPlace,
} from "../../shared/queue/queue.ts";
import type { QueueTerms } from "../../shared/queue/terms.ts";
import type { TableReport } from "../../shared/table/organised.ts";
import { SECOND } from "../../shared/time.ts";
import { secureRandom } from "../chance.ts";
import { type Env, hasOpenTables, playerOf, tableOf } from "../env.ts";
import { logFailure } from "../log.ts";
import { sendEach } from "../outbox.ts";
import { Alarm } from "../storage/alarm.ts";
import { type Migration, StoredDocument } from "../storage/document.ts";

const MIGRATIONS: readonly Migration[] = [
  (sql) => sql.exec("CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL)"),
];

const ASK_AGAIN_AFTER = 10 * SECOND;

/** Those who wait for an open table of one game and pace. With nobody waiting it stores nothing and has no alarm. */
export class Queue extends DurableObject<Env> {
  readonly #document = new StoredDocument<QueueState>(this.ctx.storage, MIGRATIONS);
  readonly #alarm = new Alarm(this.ctx, () => {
    const queue = this.#document.value;
    if (!queue) return Infinity;
    return isIdle(queue) ? 0 : nextDue(queue);
  });

  count(): number {
    const queue = this.#document.value;
    return queue ? stillWaiting(queue, Date.now()).length : 0;
  }

  /** Takes or renews a place. A repeat changes nothing. */
  enter(terms: QueueTerms, place: Place): Standing {
    const queue = withPlace(this.#document.value ?? emptyQueue(terms), place, Date.now());
    this.#save(queue);
    return standingOf(queue, place.ticket, Date.now());
  }

  /** Gives a place up, unless it is too late. */
  leave(holder: Holder): Standing {
    this.#update((queue) => withoutPlaces(queue, [holder]));
    const queue = this.#document.value;
    return queue ? standingOf(queue, holder.ticket, Date.now()) : { status: "out" };
  }

  /** Any report shows that the table has opened, which is all that a queue needs to know. */
  takeReport({ table }: TableReport): void {
    this.#update((queue) => afterOpening(queue, table, Date.now()));
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      await this.#seat();
      // The first round opens tables, and the second tells their people.
      await this.#send();
      await this.#send();
      if (this.#document.value && isIdle(this.#document.value)) await this.#document.erase();
    });
  }

  /** Asks each player afresh, so that a block, a merge or a deletion since they joined is heeded. */
  async #seat(): Promise<void> {
    this.#update((queue) => {
      const waiting = hasOpenTables(this.env) ? stillWaiting(queue, Date.now()) : [];
      return waiting.length === queue.waiting.length ? queue : { ...queue, waiting };
    });
    const before = this.#document.value;
    if (!before || (before.seatAt ?? Infinity) > Date.now()) return;
    const game = gameOf(before.terms);
    const candidates: Candidate[] = [];
    const gone: Holder[] = [];
    const answers = await Promise.allSettled(
      placesToCheck(before, game, Date.now()).map(async ({ ticket, player }) => {
        const candidate = await playerOf(this.env, player).candidate(ticket);
        if (candidate) candidates.push(candidate);
        else gone.push({ ticket, player });
      }),
    );
    const failed = answers.filter((answer) => answer.status === "rejected");
    for (const { reason } of failed) logFailure("player-not-asked", reason);
    this.#update((queue) => {
      const now = Date.now();
      const after = afterSeating(withoutPlaces(queue, gone), game, candidates, now, secureRandom);
      if (failed.length > 0) return { ...after, seatAt: now + ASK_AGAIN_AFTER };
      const hasNewcomer = queue.waiting.some((one) => !before.waiting.includes(one));
      return hasNewcomer ? { ...after, seatAt: now } : after;
    });
  }

  async #send(): Promise<void> {
    const queue = this.#document.value;
    const keys = queue ? keysDue(queue.outbox, Date.now()) : [];
    if (!queue || keys.length === 0) return;
    const attempts = await sendEach(queue.outbox, keys, (key) => this.#deliver(queue, key));
    this.#update((latest) => ({
      ...latest,
      outbox: afterAttempts(latest.outbox, attempts, Date.now()),
    }));
  }

  async #deliver(queue: QueueState, key: string): Promise<void> {
    const { kind, id } = recipientOf(key);
    if (kind === "table") {
      const order = queue.orders.find((one) => one.id === id);
      if (order) this.takeReport(await tableOf(this.env, id).open(order));
      return;
    }
    for (const { ticket, table } of receiptsFor(queue, id)) {
      await playerOf(this.env, id).seatedAt(ticket, table);
      this.#update((latest) => withoutReceipt(latest, ticket));
    }
  }

  #update(change: (queue: QueueState) => QueueState): void {
    if (this.#document.value) this.#save(change(this.#document.value));
  }

  #save(queue: QueueState): void {
    this.#document.save(queue);
    this.#alarm.arm();
  }
}
