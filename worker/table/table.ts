import { DurableObject } from "cloudflare:workers";
import type { BotLevel } from "../../shared/game.ts";
import { LIMITS } from "../../shared/limits.ts";
import { parseJson } from "../../shared/protocol/parse.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Past, Snapshot } from "../../shared/protocol/snapshot.ts";
import { ClientMessageSchema } from "../../shared/protocol/socket.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { ok, refuse, type Refusal, type Result } from "../../shared/refusal.ts";
import { perform, type Action } from "../../shared/table/actions.ts";
import { nextDue, settle } from "../../shared/table/due.ts";
import { pastOf, recordOf } from "../../shared/table/history.ts";
import { fillWithBots, join } from "../../shared/table/lobby.ts";
import { submitMove } from "../../shared/table/play.ts";
import type { Command } from "../../shared/table/sitting.ts";
import { snapshotOf } from "../../shared/table/snapshot.ts";
import { seatOf, type Profile, type Table as TableState } from "../../shared/table/table.ts";
import { transact } from "../../shared/table/transact.ts";
import { secureRandom } from "../chance.ts";
import type { Env } from "../env.ts";
import { NO_SUCH_GAME, NOT_SIGNED_IN, refusalResponse } from "../http/refusals.ts";
import { readHandover } from "../http/upgrade.ts";
import type { Caller } from "../identity/token.ts";
import { close } from "../sockets.ts";
import { Alarm } from "../storage/alarm.ts";
import { Audience, tell, type Sender } from "./audience.ts";
import { Courier } from "./courier.ts";
import { gameAt, TableStore } from "./store.ts";

const BOT_PACE = 1100;

/** One game. The rules of the table are in `shared/table`; this saves what they decide, then tells. */
export class Table extends DurableObject<Env> {
  readonly #store = new TableStore(this.ctx.storage);
  readonly #audience = new Audience(this.ctx);
  readonly #courier = new Courier(this.env, this.#store, this.#audience);
  readonly #alarm = new Alarm(this.ctx, () => {
    const { table } = this.#store;
    return table ? Math.min(nextDue(table), this.#courier.nextDue(table)) : Infinity;
  });

  async create(table: TableState, host: Profile, bots?: BotLevel): Promise<Result<Snapshot>> {
    this.#run(
      this.#store.table ?? table,
      (sitting) => join(sitting, host) ?? (bots && fillWithBots(sitting, host.id, bots)),
    );
    await this.#courier.deliver(host.id);
    return this.snapshot(host.id);
  }

  snapshot(player: string | null, since?: number): Result<Snapshot> {
    const { table } = this.#store;
    if (!table) return NO_SUCH_GAME;
    this.#alarm.arm();
    return ok(snapshotOf(table, gameAt(table), this.#store, seatOf(table, player), since));
  }

  past(player: string | null, since?: number): Result<Past> {
    const { table } = this.#store;
    return table
      ? pastOf(table, gameAt(table), this.#store, seatOf(table, player), since)
      : NO_SUCH_GAME;
  }

  record(): Result<GameRecord> {
    return this.#store.table ? recordOf(this.#store.table, this.#store) : NO_SUCH_GAME;
  }

  async act({ player }: Caller, action: Action): Promise<Result<Snapshot>> {
    const refusal = this.#run(this.#store.table, (sitting) => perform(sitting, player, action));
    if (refusal) return refusal;
    // The player may open their list next, and it should agree with this answer.
    await this.#courier.deliver(player);
    return this.snapshot(player);
  }

  move({ player }: Caller, request: MoveRequest): Result<Snapshot> {
    return this.#move(player, request) ?? this.snapshot(player, request.seen);
  }

  override fetch(request: Request): Response {
    const { table } = this.#store;
    if (!table) return refusalResponse(NO_SUCH_GAME);
    const { caller, since } = readHandover(request);
    this.#alarm.arm();
    return this.#audience.admit(table, this.#store, caller, since);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const parsed =
      typeof data === "string" && data.length <= LIMITS.socketMessageBytes
        ? parseJson(ClientMessageSchema, data)
        : refuse("too-large", "Send a short JSON text.");
    if (!parsed.ok) return turnDown(socket, null, parsed);
    const message = parsed.value;
    if (message.type === "seen") {
      return this.#audience.noteSeen(socket, Math.min(message.rev, this.#store.table?.rev ?? 0));
    }
    const caller = this.#audience.callerOn(socket);
    const refusal = caller
      ? this.#move(caller.player, message, { socket, id: message.id })
      : NOT_SIGNED_IN;
    if (refusal) turnDown(socket, message.id, refusal);
  }

  override webSocketClose(socket: WebSocket, code: number): void {
    const { table } = this.#store;
    if (table) this.#store.save({ table: this.#audience.withoutSeenNotices(table), moves: [] });
    this.#audience.dismiss(socket);
    close(socket, code);
    this.#alarm.arm();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket, 1011);
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      const { table } = this.#store;
      try {
        if (table && nextDue(table) <= Date.now()) this.#run(table, settle);
      } finally {
        await this.#courier.deliver();
      }
    });
  }

  #move(player: string, request: MoveRequest, sender?: Sender): Refusal | void {
    const { table } = this.#store;
    const seat = table && seatOf(table, player);
    if (seat === null || !this.#store.has(seat, request.id)) {
      return this.#run(table, (sitting) => submitMove(sitting, player, request), sender);
    }
    if (sender) tell(sender.socket, { type: "update", patch: [], log: [], saved: request.id });
  }

  /** Reads, decides, saves and tells in one synchronous stretch, so no other request comes between. */
  #run(table: TableState | null, command: Command, sender?: Sender): Refusal | void {
    if (!table) return NO_SUCH_GAME;
    const around = {
      game: gameAt(table),
      log: this.#store,
      now: Date.now(),
      random: secureRandom,
      botPace: Number(this.env.BOT_PACE ?? BOT_PACE),
    };
    const change = transact(table, around, command);
    if (!change.ok) return change;
    this.#store.save(change.value);
    this.#alarm.arm();
    this.#audience.announce(table, change.value, sender);
  }
}

function turnDown(socket: WebSocket, id: string | null, { code, message }: Refusal): void {
  tell(socket, { type: "refused", id, error: { code, message } });
}
