import type { Viewer } from "../../shared/game.ts";
import { gameOf } from "../../shared/games/index.ts";
import { LIMITS } from "../../shared/limits.ts";
import { SIGNED_OUT, TABLE_CLOSED, TOO_MANY_SOCKETS } from "../../shared/protocol/close-codes.ts";
import { diff, type Patch } from "../../shared/protocol/patch.ts";
import type { Greeting, ServerMessage } from "../../shared/protocol/socket.ts";
import { refuse } from "../../shared/refusal.ts";
import { acknowledged } from "../../shared/table/notifications/outbox.ts";
import { isSignedOut } from "../../shared/table/people/profiles.ts";
import { talkViewOf } from "../../shared/table/people/talk.ts";
import { seatOf, type TableState, personIn } from "../../shared/table/state.ts";
import type { Change } from "../../shared/table/transaction.ts";
import { catchUpOf } from "../../shared/table/views/catch-up.ts";
import { sceneOf, commonPartOf, hasOwnPart, ownPartOf } from "../../shared/table/views/snapshot.ts";
import { linesSince, linesFor } from "../../shared/table/views/visible.ts";
import { refusalResponse } from "../http/refusals.ts";
import type { Caller } from "../identity/token.ts";
import { answerIn } from "../language.ts";
import * as m from "../messages.ts";
import { answerPings, close, type Handover, oldestBeyond, openSocket, send } from "../sockets.ts";
import type { TableStore } from "./store.ts";

const CROWDED = refuse("too-many-sockets", m.tooManySpectators);
/** The most characters of talk that a greeting carries. A page fetches more by itself. */
const GREETING_TALK = 16_000;

/** Who is on a socket. It is attached to the socket, and so outlasts hibernation. */
export interface Watcher {
  readonly caller: Caller | null;
  readonly language?: string;
  /** The latest revision that their visible page has shown. */
  readonly seen: number;
}

/** The socket that sent a move, which hears in the same update that the move was saved. */
export interface Sender {
  readonly socket: WebSocket;
  readonly id: string;
}

export function tell(socket: WebSocket, message: ServerMessage): void {
  send(socket, JSON.stringify(message));
}

function greetingFor(table: TableState, log: TableStore, handover: Handover): Greeting {
  const { caller, since, shown } = handover;
  const game = gameOf(table);
  const scene = sceneOf(table, game, caller?.player ?? null);
  const plain: Greeting = { type: "snapshot", scene, log: linesSince(scene, game, log, since) };
  if (shown === undefined) return plain;
  const talk = caller && talkViewOf(table, game, log.talk(), caller.player);
  return {
    ...plain,
    catchUp: catchUpOf({ table, game, log, scene }, shown),
    ...(talk?.ok && JSON.stringify(talk.value).length <= GREETING_TALK && { talk: talk.value }),
  };
}

/** The sockets at a table, and what each is told. */
export class TableSockets {
  readonly #ctx: DurableObjectState;
  readonly #watchers = new Map<WebSocket, Watcher>();

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    answerPings(ctx);
    for (const socket of ctx.getWebSockets())
      this.#watchers.set(socket, socket.deserializeAttachment());
  }

  admit(table: TableState, store: TableStore, handover: Handover): Response {
    const { caller, language } = handover;
    if (!this.#makeRoom(table, caller)) return refusalResponse(CROWDED, language);
    const { socket, response } = openSocket(this.#ctx);
    this.#attach(socket, { caller, language, seen: 0 });
    tell(socket, greetingFor(table, store, handover));
    return response;
  }

  forget(socket: WebSocket): void {
    this.#watchers.delete(socket);
  }

  /** Ends the sockets of a player who no longer exists. */
  closeAllOf(player: string): void {
    for (const [socket, { caller }] of this.#watchers) {
      if (caller?.player === player) this.#expel(socket, SIGNED_OUT);
    }
  }

  watcherOn(socket: WebSocket): Watcher {
    return this.#watchers.get(socket) ?? { caller: null, seen: 0 };
  }

  isConnected(playerId: string): boolean {
    return this.#watchers.values().some(({ caller }) => caller?.player === playerId);
  }

  /** An acknowledgement is kept on its socket, where it costs no row. */
  noteSeen(socket: WebSocket, seen: number): void {
    this.#attach(socket, { ...this.watcherOn(socket), seen });
  }

  /** The table without the notifications that someone's page has shown. */
  withoutSeenNotifications(table: TableState): TableState {
    return this.#watchers
      .values()
      .reduce(
        (rest, { caller, seen }) => (caller ? acknowledged(rest, caller.player, seen) : rest),
        table,
      );
  }

  announce(before: TableState, change: Change, sender?: Sender): void {
    const { table } = change;
    const byLanguage = new Map<string | undefined, Updates>();
    for (const [socket, { caller, language }] of this.#watchers) {
      if (table.closed || (caller && isSignedOut(table, caller.player, caller.device))) {
        this.#expel(socket, table.closed ? TABLE_CLOSED : SIGNED_OUT);
        continue;
      }
      const saved = socket === sender?.socket ? sender.id : undefined;
      const updates = byLanguage.get(language) ?? new Updates(before, change);
      byLanguage.set(language, updates);
      const text = answerIn(language, () => updates.textFor(caller?.player ?? null, saved));
      if (text) send(socket, text);
    }
  }

  /** A player always gets in, if need be in place of an older socket of their own. */
  #makeRoom(table: TableState, caller: Caller | null): boolean {
    const seatOn = (who: Caller | null): Viewer => seatOf(table, who?.player ?? null);
    const seat = seatOn(caller);
    const alike = [...this.#watchers].filter(([, watcher]) => seatOn(watcher.caller) === seat);
    if (seat === null) return alike.length < LIMITS.spectators;
    const own = alike.map(([socket]) => socket);
    for (const socket of oldestBeyond(this.#ctx, own)) this.#expel(socket, TOO_MANY_SOCKETS);
    return true;
  }

  #expel(socket: WebSocket, code: number): void {
    this.forget(socket);
    close(socket, code);
  }

  #attach(socket: WebSocket, watcher: Watcher): void {
    socket.serializeAttachment(watcher);
    this.#watchers.set(socket, watcher);
  }
}

/** What sockets are told of one change. What is the same for every viewer is worked out once. */
export class Updates {
  readonly #before: TableState;
  readonly #change: Change;
  #forSpectators: string | undefined;
  #common: Patch | undefined;

  constructor(before: TableState, change: Change) {
    this.#before = before;
    this.#change = change;
  }

  /** Empty if this player sees no change. Those with no part in the table share one text. */
  textFor(player: string | null, saved?: string): string {
    const known = [this.#before, this.#change.table].some((table) => hasOwnPart(table, player));
    if (known) return this.#write(player, saved);
    return (this.#forSpectators ??= this.#write(null));
  }

  #write(player: string | null, saved?: string): string {
    const before = this.#before;
    const { table, moves } = this.#change;
    const game = gameOf(table);
    const own = ownPartOf(table, game, player);
    this.#common ??= diff(commonPartOf(before, game), commonPartOf(table, game));
    const patch = this.#common.concat(diff(ownPartOf(before, game, player), own));
    // Even an empty update would tell of someone else's private change.
    if (patch.length === 0) return "";
    const log = linesFor(game, { ...own, ending: table.play?.ending ?? null }, moves);
    const person = personIn(table, own.you);
    const owed = person && table.outbox[person.profile.id]?.notices;
    const notice = owed?.some(({ rev }) => rev === table.rev) || undefined;
    return JSON.stringify({ type: "update", patch, log, saved, notice } satisfies ServerMessage);
  }
}
