import { gameOf } from "../../shared/games/index.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { ok, type Refusal, type Result } from "../../shared/refusal.ts";
import type { Command } from "../../shared/table/draft.ts";
import { noteRematch } from "../../shared/table/lobby/rematch.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { submitMove } from "../../shared/table/play/moves.ts";
import { seatOf, type TableState } from "../../shared/table/state.ts";
import { nextDue, settle } from "../../shared/table/time/due.ts";
import { hasHadOutage, makeUpForOutages } from "../../shared/table/time/outages.ts";
import type { Span } from "../../shared/table/time/rest.ts";
import { transact } from "../../shared/table/transaction.ts";
import { snapshotOf } from "../../shared/table/views/snapshot.ts";
import { MINUTE } from "../../shared/time.ts";
import { secureRandom } from "../chance.ts";
import { type Env, limitsAreOff } from "../env.ts";
import { NO_SUCH_GAME, RATE_LIMITED } from "../http/refusals.ts";
import { close } from "../sockets.ts";
import { Alarm } from "../storage/alarm.ts";
import { OutboxSender } from "./outbox-sender.ts";
import { TableSockets, tell, type Sender } from "./sockets.ts";
import { TableStore } from "./store.ts";

const BOT_PACE = 1100;

/** Runs commands on a stored table: it saves what they decide, and then tells. */
export class TableRunner {
  readonly store: TableStore;
  readonly sockets: TableSockets;
  readonly alarm: Alarm;
  readonly throttle: Throttle;
  readonly #outbox: OutboxSender;
  readonly #botPace: number;
  readonly #outages: readonly Span[];

  constructor(ctx: DurableObjectState, env: Env) {
    this.store = new TableStore(ctx.storage);
    this.sockets = new TableSockets(ctx);
    this.#outbox = new OutboxSender(env, this.store, this.sockets, (id, status) =>
      this.run((draft) => noteRematch(draft, id, status)),
    );
    this.alarm = new Alarm(ctx, () => {
      const { table } = this.store;
      return table ? Math.min(nextDue(table), this.#outbox.nextDue(table)) : Infinity;
    });
    this.throttle = new Throttle(env);
    this.#botPace = Number(env.BOT_PACE ?? BOT_PACE);
    this.#outages = env.OUTAGES ?? [];
  }

  /** Comes before anything else that a call does, so that nobody sees or meets a deadline that an outage has moved. */
  wake(): void {
    if (this.table && hasHadOutage(this.table, this.#outages, Date.now()))
      this.run((draft) => makeUpForOutages(draft, this.#outages));
    this.alarm.arm();
  }

  /** `null` if there never was one, or it has closed. */
  get table(): TableState | null {
    const { table } = this.store;
    return table?.closed ? null : table;
  }

  snapshot(player: string | null, since?: number, shown?: number): Result<Snapshot> {
    const { table } = this;
    if (!table) return NO_SUCH_GAME;
    return ok(snapshotOf(table, gameOf(table), this.store, player, since, shown));
  }

  /** Reads, decides, saves and tells in one synchronous stretch, so no other request comes between. */
  run(command: Command, sender?: Sender, table = this.table): Refusal | void {
    if (!table) return NO_SUCH_GAME;
    const around = { ...this.store.readable(table), random: secureRandom, botPace: this.#botPace };
    const change = transact(table, around, command);
    if (!change.ok) return change;
    this.store.save(change.value);
    this.alarm.arm();
    this.sockets.announce(table, change.value, sender);
  }

  /** A move that the log already holds gets the same success again. */
  move(player: string, request: MoveRequest, sender?: Sender): Refusal | void {
    const seat = this.table && seatOf(this.table, player);
    if (seat === null || !this.store.has(seat, request.id))
      return this.run((draft) => submitMove(draft, player, request), sender);
    if (sender) tell(sender.socket, { type: "update", patch: [], log: [], saved: request.id });
  }

  /** Brings a player's list up to date at once, since they may open it next. */
  async report(player?: string): Promise<void> {
    await this.#outbox.sendFor(player);
    if (!this.store.table) this.alarm.forget();
  }

  /** The player's row as it stands, or `null` if the table is gone. */
  updateFor(player: string): TableUpdate | null {
    return this.store.table && this.#outbox.updateFor(this.store.table, player, []);
  }

  async settle(): Promise<void> {
    try {
      if (this.table && nextDue(this.table) <= Date.now()) this.run(settle);
    } finally {
      await this.#outbox.sendDue();
    }
  }

  /** Saves what the page acknowledged, which would go with its socket, and sends what was waiting on it. */
  hangUp(socket: WebSocket, code: number): void {
    const { store, sockets } = this;
    if (store.table)
      store.save({ table: sockets.withoutSeenNotifications(store.table), moves: [] });
    sockets.forget(socket);
    close(socket, code);
    this.alarm.arm();
  }
}

/**
 * Counts what each sender does at a table in a minute. The counts are in memory, where they cost
 * no row and no call: a table that is quiet for long enough to forget them is not being flooded.
 */
class Throttle {
  readonly #off: boolean;
  readonly #counts = new Map<string | WebSocket, Partial<Record<ActionType, number>>>();
  #since = 0;

  constructor(env: Env) {
    this.#off = limitsAreOff(env);
  }

  spend(sender: string | WebSocket, action: ActionType): Refusal | void {
    if (this.#off) return;
    if (Date.now() - this.#since >= MINUTE) {
      this.#counts.clear();
      this.#since = Date.now();
    }
    const counts = this.#counts.get(sender) ?? {};
    const count = (counts[action] ?? 0) + 1;
    this.#counts.set(sender, { ...counts, [action]: count });
    if (count > LIMITS.perMinute[action]) return RATE_LIMITED;
  }
}

type ActionType = keyof typeof LIMITS.perMinute;
