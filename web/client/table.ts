import type { Rulebook } from "../../shared/game.ts";
import { patched } from "../../shared/protocol/patch.ts";
import type { Scene, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { ClientMessage, ServerMessage } from "../../shared/protocol/socket.ts";
import { type Refusal, refuse, type Result } from "../../shared/refusal.ts";
import type { Api, TableActions } from "./api.ts";
import { type Missed, trackMissed } from "./catch-up.ts";
import type { Drafts } from "./drafts.ts";
import { isPassing, requestId } from "./http.ts";
import type { Identity } from "./identity.ts";
import type { Outbox, Outcome, Recipient } from "./outbox.ts";
import { savedTable, saveTable, SLOW_MS } from "./saved.ts";
import { createState, createTimer, type Scope } from "./scope.ts";
import { createSocket } from "./socket.ts";
import { createReceipts, forgetting, merged, type TableNews } from "./table-news.ts";
import { createTalk, type Talk } from "./talk.ts";

/** How long a move waits for its socket's answer before it is posted too. */
const ANSWER_MS = 3000;

export type Link = "connecting" | "live" | "lost";
export type Delivery = { phase: "idle" } | { phase: "pending"; move: string } | Outcome;

/** One table, kept current and copied to the device until it is closed. */
export interface TableConnection {
  news(): TableNews | null;
  /** When the news was last seen, if it is this device's copy and the server has yet to answer. */
  lastSeenAt(): number | null;
  /** Why there is no news, if the table could not be fetched. */
  failure(): Refusal | null;
  /** Whether the table was cancelled, or expired, while it was open. */
  gone(): boolean;
  link(): Link;
  /** What has become of the last move made here. */
  delivery(): Delivery;
  readonly talk: Talk;
  readonly missed: Missed;
  refetch(): Promise<void>;
  move(notation: string, seen: number): void;
  /** Takes an action, and shows the table that it answers with. */
  act<A extends keyof TableActions>(action: A, json: TableActions[A]): Promise<Result<Snapshot>>;
  /** From now on, keeps only the lines that these rules let the viewer remember. Nothing is copied before. */
  forgetBy(rulebook: Rulebook): void;
  /** Notes that the player has seen this revision, so that they are not notified of it. */
  acknowledge(rev: number): void;
  close(): void;
}

export interface TableParts {
  readonly api: Api;
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly drafts: Drafts;
  refreshSession(): Promise<void>;
  /** Called once there is something to show. */
  onShow(table: TableConnection & Recipient): void;
}

export function openTable(scope: Scope, parts: TableParts, id: string): TableConnection {
  const { api, identity, outbox } = parts;
  const news = createState<TableNews | null>(null);
  const failure = createState<Refusal | null>(null);
  const lastSeenAt = createState<number | null>(null);
  const gone = createState(false);
  const link = createState<Link>("connecting");
  const outcome = createState<Delivery>({ phase: "idle" });
  const talk = createTalk(scope, parts, id);
  const receipts = createReceipts((rev) => send({ type: "seen", rev }));
  const [fetching, overdue] = [createTimer(scope), createTimer(scope)];
  const scene = (): Scene | undefined => news.latest()?.scene;
  const missed = trackMissed(scope, id, scene);
  /** Moves that come while a catch-up is being fetched may be old, and are not taken as watched. */
  let fetches = 0;
  /** The log is whole below this move. A POST's answer has only the last lines, so it cannot raise it. */
  let wholeUpTo = 0;
  /** Patches apply to the scene as the socket last left it. */
  let socketScene: Scene;
  let rulebook: Rulebook | null = null;
  let answered = false;

  const socket = createSocket(scope, {
    greeted: true,
    path: () => `/api/games/${id}/live?since=${wholeUpTo}`,
    onText: (text) => receive(JSON.parse(text)),
    onLive(live) {
      link.set(live ? "live" : "lost");
      if (live) receipts.answer();
      void outbox.flush();
      // A refused socket gives no reason, and the lobby may have closed.
      if (!live && scene()?.status === "open") void refetch();
    },
    onGone: vanish,
    onSignedOut: () => parts.refreshSession().then(() => scope.ended() || identity.restart()),
  });

  function send(message: ClientMessage): boolean {
    return socket.send(JSON.stringify(message));
  }

  function receive(message: ServerMessage): void {
    if (message.type === "refused") {
      const refusal = refuse(message.error.code, message.error.message);
      // A move left unanswered is sent again.
      if (message.id && !isPassing(refusal)) void outbox.settle(message.id, refusal);
    } else if (message.type === "snapshot" || message.type === "update") {
      const update = message.type === "update";
      socketScene = update ? patched(socketScene, message.patch) : message.scene;
      if (!update || message.notice) receipts.asked(socketScene.rev);
      wholeUpTo = Math.max(wholeUpTo, socketScene.moveCount);
      take({ scene: socketScene, log: message.log }, update);
      if (update && message.saved) void outbox.settle(message.saved);
    }
  }

  function takeSnapshot({ log, legal: _legal, catchUp: _catchUp, ...rest }: Snapshot): void {
    take({ scene: rest, log });
  }

  /** The moves in a socket's greeting are not `fresh`: they were made while it was down. */
  function take(update: TableNews, fresh = true): void {
    if (scope.ended()) return;
    const [before, first] = [scene(), !answered];
    answered = true;
    // The device's copy must not outlast the seat that it was seen from.
    const next = merged(first && before?.you !== update.scene.you ? null : news.latest(), update);
    lastSeenAt.set(null);
    show(next);
    // A socket keeps the identity that it connected with, and a visitor may have had none.
    if (first || (before?.you === null && next.scene.you !== null)) {
      link.set("connecting");
      socket.connect();
    }
    // The end of a game may uncover lines that were hidden during it.
    const ended = before?.status === "playing" && next.scene.status === "over";
    const watchedFrom = (fresh ? before : next.scene)?.moveCount ?? 0;
    if ((fetches === 0 && missed.isBehind(watchedFrom)) || ended) void refetch();
  }

  function show(whole: TableNews): void {
    const first = !news.latest();
    const next = forgetting(whole, rulebook);
    news.set(next);
    talk.follow(next.scene);
    if (rulebook && answered) save(next.scene.you === null ? undefined : next);
    if (first) parts.onShow(table);
  }

  function save(copy?: TableNews): void {
    const owner = identity.owner();
    // An older catch-up may tell of lines that the rules have forgotten since.
    const catchUp = missed.latest()?.to === copy?.scene.moveCount ? missed.latest() : null;
    if (owner && !scope.ended()) saveTable(scope, owner, id, copy && { ...copy, catchUp });
  }

  async function showSaved(): Promise<void> {
    const owner = identity.owner();
    const kept = owner && !scene() && (await savedTable(scope, owner, id));
    if (!kept || scene() || scope.ended()) return;
    lastSeenAt.set(kept.at);
    link.set("lost");
    missed.take(kept.catchUp);
    show({ scene: kept.scene, log: kept.log });
  }

  function vanish(): void {
    save();
    socket.close();
    gone.set(true);
  }

  async function refetch(): Promise<void> {
    fetches++;
    const result = await api.getVisit(
      id,
      scene()?.status === "over" ? 0 : wholeUpTo,
      missed.shown(),
    );
    if (result.ok) {
      missed.take(result.value.catchUp);
      wholeUpTo = Math.max(wholeUpTo, result.value.moveCount);
      takeSnapshot(result.value);
    }
    fetches--;
    if (!result.ok && isPassing(result)) await showSaved();
    if (scope.ended()) return;
    failure.set(result.ok ? null : result);
    if (result.ok) {
      fetching.clear();
      if (fetches === 0 && missed.isBehind(0)) void refetch();
    } else if (isPassing(result)) fetching.retry(refetch);
    else if (scene()?.status === "open") vanish();
  }

  const table: TableConnection & Recipient = {
    news: news.read,
    lastSeenAt: lastSeenAt.read,
    failure: failure.read,
    gone: gone.read,
    link: link.read,
    delivery() {
      const you = news.read()?.scene.you;
      const held = outbox.held().find((move) => move.table === id && move.seat === you);
      return held ? { phase: "pending", move: held.request.move } : outcome.read();
    },
    talk,
    missed,
    refetch,
    move(move, seen) {
      const request = { id: requestId(), seen, move };
      const seat = table.seat();
      if (seat === null || !outbox.hold(id, seat, request)) return;
      missed.dismiss();
      if (!send({ type: "move", ...request })) return void outbox.flush();
      overdue.set(ANSWER_MS, () => {
        socket.check();
        void outbox.flush();
      });
    },
    async act(action, json) {
      const result = await api.postAction(id, action, json);
      if (result.ok && action === "plan") missed.dismiss();
      if (result.ok && result.value.id === id) takeSnapshot(result.value);
      return result;
    },
    forgetBy(rules) {
      rulebook = rules;
      const known = news.latest();
      if (known) show(known);
    },
    acknowledge: receipts.shown,
    close: scope.end,
    seat: () => scene()?.you ?? null,
    onSnapshot: takeSnapshot,
    onOutcome(next) {
      overdue.clear();
      outcome.set(next);
    },
  };

  scope.after(SLOW_MS, showSaved);
  scope.on("wake", () => {
    void refetch();
    if (answered) socket.check();
  });
  void refetch();
  return table;
}
