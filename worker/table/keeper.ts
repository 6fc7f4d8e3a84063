import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { nextDue, settle } from "../../shared/table/due.ts";
import { submitMove } from "../../shared/table/play.ts";
import type { Command } from "../../shared/table/sitting.ts";
import { seatOf, type Table } from "../../shared/table/table.ts";
import { transact } from "../../shared/table/transact.ts";
import { secureRandom } from "../chance.ts";
import type { Env } from "../env.ts";
import { NO_SUCH_GAME } from "../http/refusals.ts";
import { Alarm } from "../storage/alarm.ts";
import { Audience, tell, type Sender } from "./audience.ts";
import { Courier } from "./courier.ts";
import { gameAt, TableStore } from "./store.ts";
import { Throttle } from "./throttle.ts";

const BOT_PACE = 1100;

/** Runs commands on a stored table: it saves what they decide, and then tells. */
export class Keeper {
  readonly store: TableStore;
  readonly audience: Audience;
  readonly courier: Courier;
  readonly alarm: Alarm;
  readonly throttle: Throttle;
  readonly #botPace: number;

  constructor(ctx: DurableObjectState, env: Env) {
    this.store = new TableStore(ctx.storage);
    this.audience = new Audience(ctx);
    this.courier = new Courier(env, this.store, this.audience);
    this.alarm = new Alarm(ctx, () => {
      const { table } = this.store;
      return table ? Math.min(nextDue(table), this.courier.nextDue(table)) : Infinity;
    });
    this.throttle = new Throttle(env);
    this.#botPace = Number(env.BOT_PACE ?? BOT_PACE);
  }

  /** `null` if there never was one, or it has closed. */
  get table(): Table | null {
    const { table } = this.store;
    return table?.closed ? null : table;
  }

  /** Reads, decides, saves and tells in one synchronous stretch, so no other request comes between. */
  run(command: Command, sender?: Sender, table = this.table): Refusal | void {
    if (!table) return NO_SUCH_GAME;
    const around = {
      game: gameAt(table),
      log: this.store,
      readTalk: () => this.store.talk(),
      now: Date.now(),
      random: secureRandom,
      botPace: this.#botPace,
    };
    const change = transact(table, around, command);
    if (!change.ok) return change;
    this.store.save(change.value);
    this.alarm.arm();
    this.audience.announce(table, change.value, sender);
  }

  /** A move that the log already holds gets the same success again. */
  move(player: string, request: MoveRequest, sender?: Sender): Refusal | void {
    const seat = this.table && seatOf(this.table, player);
    if (seat === null || !this.store.has(seat, request.id)) {
      return (
        this.throttle.spend(player, "moves") ??
        this.run((sitting) => submitMove(sitting, player, request), sender)
      );
    }
    if (sender) tell(sender.socket, { type: "update", patch: [], log: [], saved: request.id });
  }

  /** Brings a player's list up to date at once, since they may open it next. */
  async report(player: string): Promise<void> {
    await this.courier.deliver(player);
    if (!this.store.table) this.alarm.forget();
  }

  async settle(): Promise<void> {
    try {
      if (this.table && nextDue(this.table) <= Date.now()) this.run(settle);
    } finally {
      await this.courier.deliver();
    }
  }
}
