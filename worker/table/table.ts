import { DurableObject } from "cloudflare:workers";
import type { BotLevel } from "../../shared/game.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Past, Snapshot, TalkView } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { perform, type Action } from "../../shared/table/actions.ts";
import { belongingsOf, type Belongings } from "../../shared/table/belongings.ts";
import { pastOf, recordOf } from "../../shared/table/history.ts";
import { join, openTable } from "../../shared/table/lobby.ts";
import { previewOf, type Preview } from "../../shared/table/preview.ts";
import { isSignedOut, learn } from "../../shared/table/profiles.ts";
import { offerRematch, rematchOf } from "../../shared/table/rematch.ts";
import { snapshotOf } from "../../shared/table/snapshot.ts";
import { forget, inherit } from "../../shared/table/succession.ts";
import {
  runningTurn,
  seatOf,
  type Profile,
  type Table as TableState,
} from "../../shared/table/table.ts";
import { speak, talkViewOf, type TalkAction } from "../../shared/table/talk.ts";
import type { Env } from "../env.ts";
import { NO_SUCH_GAME, NOT_SIGNED_IN, refusalResponse } from "../http/refusals.ts";
import { readHandover } from "../http/upgrade.ts";
import type { Caller } from "../identity/token.ts";
import { Keeper } from "./keeper.ts";
import { hangUp, receive } from "./socket-events.ts";
import { gameAt } from "./store.ts";

/** One game. This is its front door; the table's rules are in `shared/table`. */
export class Table extends DurableObject<Env> {
  readonly #keeper = new Keeper(this.ctx, this.env);

  /** Opens the table for its host. Of several players asking for one rematch, the later ones join. */
  async open(draft: TableState, player: Profile, bots?: BotLevel): Promise<Result<Snapshot>> {
    const refusal = this.#keeper.store.table
      ? this.#keeper.run((sitting) => join(sitting, player))
      : this.#keeper.run((sitting) => openTable(sitting, player, bots), undefined, draft);
    if (refusal) return refusal;
    await this.#keeper.report(player.id);
    return this.#snapshot(player.id);
  }

  snapshot(caller: Caller | null, since?: number): Result<Snapshot> {
    this.#keeper.alarm.arm();
    return this.#snapshot(this.#vouched(caller)?.player ?? null, since);
  }

  past(caller: Caller | null, since?: number): Result<Past> {
    const { table, store } = this.#keeper;
    return table
      ? pastOf(
          table,
          gameAt(table),
          store,
          seatOf(table, this.#vouched(caller)?.player ?? null),
          since,
        )
      : NO_SUCH_GAME;
  }

  record(): Result<GameRecord> {
    const { table, store } = this.#keeper;
    return table ? recordOf(table, store) : NO_SUCH_GAME;
  }

  move(caller: Caller, request: MoveRequest): Result<Snapshot> {
    if (!this.#vouched(caller)) return NOT_SIGNED_IN;
    const { player } = caller;
    return this.#keeper.move(player, request) ?? this.#snapshot(player, request.seen);
  }

  /** Gives `null` if the action closed the table. */
  async act(caller: Caller, action: Action): Promise<Result<Snapshot | null>> {
    if (!this.#vouched(caller)) return NOT_SIGNED_IN;
    const { player } = caller;
    const refusal =
      this.#keeper.throttle.spend(player, "moves") ??
      this.#keeper.run((sitting) => perform(sitting, player, action));
    if (refusal) return refusal;
    await this.#keeper.report(player);
    return this.#keeper.table ? this.#snapshot(player) : ok(null);
  }

  talk(caller: Caller, action?: TalkAction): Result<TalkView> {
    if (!this.#vouched(caller)) return NOT_SIGNED_IN;
    const { player } = caller;
    const refusal =
      action &&
      (this.#keeper.throttle.spend(player, action.type === "chat" ? "chat" : "moves") ??
        this.#keeper.run((sitting) => speak(sitting, player, action)));
    const { table, store } = this.#keeper;
    return (
      refusal ?? (table ? talkViewOf(table, gameAt(table), store.talk(), player) : NO_SUCH_GAME)
    );
  }

  /** The table to open for a rematch. `id` is used unless someone has asked before. */
  rematch({ player }: Caller, id: string): Result<TableState> {
    const refusal = this.#keeper.run((sitting) => offerRematch(sitting, player, id));
    const { table } = this.#keeper;
    return (
      refusal ??
      (table?.rematch
        ? ok(rematchOf(table, gameAt(table), table.rematch, player, Date.now()))
        : NO_SUCH_GAME)
    );
  }

  learn(profile: Profile): void {
    this.#keeper.run((sitting) => learn(sitting, profile));
  }

  /** A player no longer exists. What they had here goes to `heir`, or without one is erased. */
  async succeed(player: string, heir: Profile | null): Promise<void> {
    this.#keeper.audience.showOut(player);
    this.#keeper.run((sitting) =>
      heir ? inherit(sitting, player, heir) : forget(sitting, player),
    );
    if (heir) await this.#keeper.report(heir.id);
  }

  /** All that this table holds of a player's, for their export. */
  belongings(player: string): Belongings | null {
    const { table, store } = this.#keeper;
    return table && belongingsOf(table, gameAt(table), store, store.talk(), player);
  }

  preview(): Preview | null {
    const { table } = this.#keeper;
    return table && previewOf(table, gameAt(table));
  }

  turnOf(player: string): number | null {
    const { table } = this.#keeper;
    return table && runningTurn(table, seatOf(table, player));
  }

  override fetch(request: Request): Response {
    const { table, store, audience, alarm } = this.#keeper;
    if (!table) return refusalResponse(NO_SUCH_GAME);
    const { caller, since } = readHandover(request);
    alarm.arm();
    return audience.admit(table, store, this.#vouched(caller), since);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    receive(this.#keeper, socket, data);
  }

  override webSocketClose(socket: WebSocket, code: number): void {
    hangUp(this.#keeper, socket, code);
  }

  override webSocketError(socket: WebSocket): void {
    hangUp(this.#keeper, socket, 1011);
  }

  override alarm(): Promise<void> {
    return this.#keeper.alarm.ring(() => this.#keeper.settle());
  }

  /** The Worker believes a token for ten minutes, but the table may know better. */
  #vouched(caller: Caller | null): Caller | null {
    const { table } = this.#keeper;
    return table && caller && isSignedOut(table, caller.player, caller.device) ? null : caller;
  }

  #snapshot(player: string | null, since?: number): Result<Snapshot> {
    const { table, store } = this.#keeper;
    return table
      ? ok(snapshotOf(table, gameAt(table), store, seatOf(table, player), since))
      : NO_SUCH_GAME;
  }
}
