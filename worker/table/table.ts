import { DurableObject } from "cloudflare:workers";
import type { BotLevel, Seat } from "../../shared/game.ts";
import { gameOf } from "../../shared/games/index.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import type { Highlights } from "../../shared/protocol/highlights.ts";
import type { MoveRequest } from "../../shared/protocol/requests.ts";
import type { Advice, Past, Snapshot, TalkView } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import { perform, type Action } from "../../shared/table/actions.ts";
import { invite, neighbourOf, uninvitable } from "../../shared/table/lobby/invitations.ts";
import { openTable } from "../../shared/table/lobby/lobby.ts";
import {
  joinRematch,
  noteRematch,
  offerRematch,
  rematchOf,
  rematchStatusOf,
  type RematchStatus,
} from "../../shared/table/lobby/rematch.ts";
import type {
  QueuedNotification,
  WordedNotification,
} from "../../shared/table/notifications/kinds.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { worded } from "../../shared/table/notifications/words.ts";
import {
  openOrdered,
  orderedTable,
  reportOf,
  type TableOrder,
  type TableReport,
} from "../../shared/table/organised.ts";
import { updateProfile, erasePlayer, mergePlayer } from "../../shared/table/people/profiles.ts";
import { applyTalk, talkViewOf, type TalkAction } from "../../shared/table/people/talk.ts";
import { adviceFor } from "../../shared/table/play/advice.ts";
import {
  type Profile,
  type TableState,
  previewLanguage,
  seatOf,
} from "../../shared/table/state.ts";
import { highlightsOf } from "../../shared/table/views/highlights.ts";
import {
  tableExportOf,
  type TableExport,
  pastOf,
  recordOf,
} from "../../shared/table/views/history.ts";
import { previewOf, type Preview } from "../../shared/table/views/summary.ts";
import { secureRandom } from "../chance.ts";
import type { Env } from "../env.ts";
import { NO_SUCH_GAME, refusalResponse } from "../http/refusals.ts";
import type { Caller } from "../identity/token.ts";
import { answerIn } from "../language.ts";
import { readHandover } from "../sockets.ts";
import { TableGate } from "./gate.ts";
import { receive } from "./socket-messages.ts";

/** One game. Each method passes the gate, and then calls the table's rules in `shared/table`. */
export class Table extends DurableObject<Env> {
  readonly #gate = new TableGate(this.ctx, this.env);

  /** Opens the table for its host. Of several players asking for one rematch, the later ones join; any other repeat changes nothing. */
  create(
    requested: TableState,
    player: Profile,
    bots?: BotLevel,
    language?: string,
    exactly?: boolean,
  ): Promise<Result<Snapshot>> {
    return this.#gate.forServer(async (runner) => {
      const refusal = runner.store.table
        ? runner.run((draft) =>
            requested.previous ? joinRematch(draft, requested, player, exactly) : undefined,
          )
        : runner.run((draft) => openTable(draft, player, bots), undefined, requested);
      if (refusal) return refusal;
      await runner.report(player.id);
      return answerIn(language, () => runner.snapshot(player.id));
    }, language);
  }

  /**
   * Opens a table for a club or a queue, and says how it stands. A repeat changes nothing. A table
   * is erased once it has reported that it closed, so its organiser must not order it after that.
   */
  open(order: TableOrder): TableReport {
    return this.#gate.forServer((runner) => {
      const game = gameOf(order);
      const table =
        runner.store.table ?? orderedTable(order, game, newSeed(secureRandom), Date.now());
      if (!runner.store.table) runner.run(openOrdered, undefined, table);
      return reportOf(runner.store.table ?? table, game);
    });
  }

  snapshot(
    caller: Caller | null,
    since?: number,
    language?: string,
    shown?: number,
  ): Result<Snapshot> {
    return this.#gate.forAnyone(caller, language, (call) =>
      call.runner.snapshot(call.caller?.player ?? null, since, shown),
    );
  }

  past(caller: Caller | null, since?: number, language?: string): Result<Past> {
    return this.#gate.forAnyone(caller, language, ({ table, game, runner, seat }) =>
      pastOf(table, game, runner.store, seat, since),
    );
  }

  advice(caller: Caller, language?: string): Result<Advice> {
    return this.#gate.forPlayer(caller, language, ({ table, game, runner }) =>
      adviceFor(table, { game, log: runner.store }, caller.player),
    );
  }

  record(language?: string): Result<GameRecord> {
    return this.#gate.forAnyone(null, language, ({ table, runner }) =>
      recordOf(table, runner.store),
    );
  }

  highlights(caller: Caller | null, language?: string): Result<Highlights> {
    return this.#gate.forAnyone(caller, language, ({ table, game, runner, seat }) =>
      highlightsOf(table, game, runner.store, seat),
    );
  }

  preview(): Preview | null {
    return this.#gate.forServer(
      ({ table }) =>
        table && answerIn(previewLanguage(table), () => previewOf(table, gameOf(table))),
    );
  }

  move(caller: Caller, request: MoveRequest, language?: string): Result<Snapshot> {
    return this.#gate.forPlayer(
      caller,
      language,
      ({ runner }) =>
        runner.move(caller.player, request) ?? runner.snapshot(caller.player, request.seen),
    );
  }

  /** Gives `null` if the action closed the table. */
  async perform(
    caller: Caller,
    action: Action,
    language?: string,
  ): Promise<Result<Snapshot | null>> {
    return this.#gate.forPlayer(caller, language, async ({ runner, caller: { player } }) => {
      const refusal = runner.run((draft) => perform(draft, player, action));
      if (refusal) return refusal;
      await runner.report(player);
      return runner.table ? answerIn(language, () => runner.snapshot(player)) : ok(null);
    });
  }

  /** For the caller's own `Player`, which vouches that they know `guest`. */
  invite(
    caller: Caller,
    guest: Profile,
    language?: string,
  ): Result<{ snapshot: Snapshot; isNew: boolean }> {
    return this.#gate.forPlayer(caller, language, ({ runner, table, caller: { player } }) => {
      const isNew = seatOf(table, guest.id) === null;
      const after = runner.run((draft) => invite(draft, player, guest)) ?? runner.snapshot(player);
      return after.ok ? ok({ snapshot: after.value, isNew }) : after;
    });
  }

  uninvitable(caller: Caller, language?: string): Result<string[]> {
    return this.#gate.forPlayer(caller, language, ({ table }) => uninvitable(table, caller.player));
  }

  neighbour(caller: Caller, seat: Seat, language?: string): Result<Pick<Profile, "id" | "name">> {
    return this.#gate.forPlayer(caller, language, ({ table }) =>
      neighbourOf(table, caller.player, seat),
    );
  }

  converse(
    caller: Caller,
    action?: TalkAction,
    lines?: number,
    language?: string,
  ): Result<TalkView> {
    return this.#gate.forPlayer(caller, language, ({ runner, table, game, caller: { player } }) => {
      const isLine = action?.type === "chat" || action?.type === "phrase";
      const flood = isLine ? runner.throttle.spend(player, "chat") : undefined;
      const refusal = flood ?? (action && runner.run((draft) => applyTalk(draft, player, action)));
      return refusal ?? talkViewOf(runner.table ?? table, game, runner.store.talk(), player, lines);
    });
  }

  /** The table to open for a rematch, with a seed of its own. `id` is used unless someone has asked before. */
  offerRematch(caller: Caller, id: string, language?: string): Result<TableState> {
    return this.#gate.forPlayer(caller, language, ({ runner, table, game, caller: { player } }) => {
      const refusal = runner.run((draft) => offerRematch(draft, player, id));
      const secrets = { id: table.rematch?.id ?? id, seed: newSeed(secureRandom) };
      return refusal ?? ok(rematchOf(table, game, secrets, player, Date.now()));
    });
  }

  rematchChanged(id: string, status: RematchStatus): void {
    this.#gate.forServer((runner) => runner.run((draft) => noteRematch(draft, id, status)));
  }

  /** Says how this rematch stands, and from now on tells the table `previous` of each change. */
  follow(previous: string): RematchStatus {
    return this.#gate.forServer((runner) => {
      runner.run(({ table }) => void (table.previous = previous));
      return runner.table ? rematchStatusOf(runner.table) : "closed";
    });
  }

  learn(profile: Profile): void {
    this.#gate.forServer((runner) => runner.run((draft) => updateProfile(draft, profile)));
  }

  /** A player no longer exists. What they had here goes to `heir`, or without one is erased. */
  succeed(player: string, heir: Profile | null): Promise<void> {
    return this.#gate.forServer(async (runner) => {
      runner.sockets.closeAllOf(player);
      runner.run((draft) => (heir ? mergePlayer(draft, player, heir) : erasePlayer(draft, player)));
      await runner.report(heir?.id);
    });
  }

  /** What a player's list should say, or `null` if the table is gone. */
  rowFor(player: string): TableUpdate | null {
    return this.#gate.forServer((runner) => runner.updateFor(player));
  }

  /** All that this table holds of a player's, for their export. */
  belongings(player: string, language?: string): TableExport | null {
    return this.#gate.forServer(
      ({ table, store }) =>
        table && tableExportOf(table, gameOf(table), store, store.talk(), player),
      language,
    );
  }

  /** Those of a player's held notifications that are still true, in words. `null` if the table is gone. */
  wordNotices(
    player: string,
    notices: readonly QueuedNotification[],
    language?: string,
  ): WordedNotification[] | null {
    return this.#gate.forServer(
      ({ table, store }) => table && worded(table, store.readable(table), player, notices),
      language,
    );
  }

  override fetch(request: Request): Response {
    const handover = readHandover(request);
    const { caller, language } = handover;
    const answer = this.#gate.forAnyone(caller, language, (call) =>
      call.runner.sockets.admit(call.table, call.runner.store, {
        ...handover,
        caller: call.caller,
      }),
    );
    return answer instanceof Response ? answer : refusalResponse(NO_SUCH_GAME, language);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    return receive(this.#gate, this.env, socket, data);
  }

  override webSocketClose(socket: WebSocket, code: number): void {
    this.#gate.forServer((runner) => runner.hangUp(socket, code));
  }

  override webSocketError(socket: WebSocket): void {
    this.#gate.forServer((runner) => runner.hangUp(socket, 1011));
  }

  override alarm(): Promise<void> {
    return this.#gate.forServer((runner) => runner.alarm.ring(() => runner.settle()));
  }
}
