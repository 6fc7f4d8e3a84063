import type { Rulebook } from "../../../shared/game.ts";
import type { Scene, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Greeting } from "../../../shared/protocol/socket.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import type { Api } from "../api.ts";
import { trackMissed } from "./catch-up.ts";
import type { Drafts } from "../drafts.ts";
import { isPassing, requestId } from "../http.ts";
import type { Identity } from "../identity.ts";
import type { Outbox, Recipient } from "./outbox.ts";
import { SLOW_MS } from "../saved.ts";
import { createState, createTimer, type Scope } from "../scope.ts";
import type { Delivery, Link, TableConnection } from "./connection.ts";
import { createCopy, isAhead, type SavedTable } from "./copy.ts";
import { forgetting, merged, type TableNews } from "./news.ts";
import { createTableSocket } from "./socket.ts";
import { createTalk } from "./talk.ts";

/** How long a move waits for its socket's answer before it is posted too. */
const ANSWER_MS = 3000;

interface TableParts {
  readonly api: Api;
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly drafts: Drafts;
  refreshSession(): Promise<void>;
  /** Called once there is something to show. */
  onShow(table: TableConnection & Recipient, scene: Scene): void;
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
  const [fetching, overdue] = [createTimer(scope), createTimer(scope)];
  const scene = (): Scene | undefined => news.latest()?.scene;
  const missed = trackMissed(scope, id, scene);
  const copy = createCopy(scope, identity, id, missed);
  /** Moves that come while a catch-up is being fetched may be old, and are not taken as watched. */
  let fetches = 0;
  /** The log is whole below this move. A POST's answer has only the last lines, so it cannot raise it. */
  let wholeUpTo = 0;
  let rulebook: Rulebook | null = null;
  let [requested, answered, greeted] = [false, false, false];

  const socket = createTableSocket(scope, api, id, {
    query: () => `since=${wholeUpTo}${greeted ? "" : `&shown=${missed.shown()}`}`,
    onGreeting,
    onUpdate(update) {
      wholeUpTo = Math.max(wholeUpTo, update.scene.moveCount);
      take(update);
    },
    onAnswer: outbox.settle,
    onLive(live) {
      link.set(live ? "live" : "lost");
      void outbox.flush();
      if (live) return;
      // A refused socket gives no reason, and the lobby may have closed.
      if (scene()?.status === "open") void refetch();
      doWithoutSocket();
    },
    onGone: vanish,
    onSignedOut: () => parts.refreshSession().then(() => scope.ended() || identity.restart()),
  });

  /** An object that still runs an older release greets without a catch-up, which is then fetched. */
  function onGreeting({ scene: now, log, catchUp, talk: said }: Greeting): void {
    const opens = !answered && catchUp !== undefined;
    greeted = true;
    wholeUpTo = Math.max(wholeUpTo, now.moveCount);
    if (opens) missed.take(catchUp);
    // The moves in any other greeting were made while the socket was down, and nobody watched them.
    take({ scene: now, log }, opens ? 0 : now.moveCount);
    talk.begin(said);
  }

  /** Fetches whatever the first greeting should have brought by now. */
  function doWithoutSocket(): void {
    if (!requested && !answered) void refetch();
    talk.begin();
  }

  function takeSnapshot({ log, legal: _legal, catchUp: _catchUp, ...rest }: Snapshot): void {
    take({ scene: rest, log });
  }

  function take(update: TableNews, watchedFrom = scene()?.moveCount ?? 0): void {
    if (scope.ended()) return;
    const [before, first] = [scene(), !answered];
    answered = true;
    // The device's copy must not outlast the seat that it was seen from, or a restore of its table.
    const disowned = first && (before?.you !== update.scene.you || before.rev > update.scene.rev);
    const next = merged(disowned ? null : news.latest(), update);
    lastSeenAt.set(null);
    show(next);
    // A socket keeps the identity that it connected with, and a visitor may have had none.
    if ((first && !greeted) || (before && isStranger(before) && !isStranger(next.scene))) connect();
    // The end of a game may uncover lines that were hidden during it.
    const ended = before?.status === "playing" && next.scene.status === "over";
    if ((fetches === 0 && missed.isBehind(watchedFrom)) || ended) void refetch();
    save();
  }

  function connect(): void {
    link.set("connecting");
    socket.connect();
  }

  function show(whole: TableNews): void {
    const first = !news.latest();
    const next = forgetting(whole, rulebook);
    news.set(next);
    talk.follow(next.scene);
    if (first) parts.onShow(table, next.scene);
  }

  function save(): void {
    if (rulebook && answered) copy.save(news.latest());
  }

  function showCopy(kept: SavedTable): void {
    if (scope.ended()) return;
    missed.take(kept.catchUp);
    show({ scene: kept.scene, log: kept.log });
  }

  async function showSaved(): Promise<void> {
    const kept = !answered && (await copy.read());
    if (!kept || answered || scope.ended()) return;
    lastSeenAt.set(kept.at);
    link.set("lost");
    if (!scene()) showCopy(kept);
  }

  /** A push may have fetched the game while this page slept. */
  function showIfNewer(kept?: SavedTable): void {
    const now = scene();
    if (!kept || !now || kept.scene.you !== now.you || kept.scene.rev <= now.rev) return;
    if (lastSeenAt.latest() !== null) lastSeenAt.set(kept.at);
    showCopy(kept);
  }

  /** A table that the device knows needs only its socket. Any other is fetched, since a refused socket gives no reason. */
  function open(kept?: SavedTable): void {
    if (requested || scope.ended()) return;
    if (!kept) return void refetch();
    if (!scene() && isAhead(kept, scope.now())) showCopy(kept);
    connect();
  }

  function vanish(): void {
    copy.save(null);
    socket.close();
    gone.set(true);
  }

  async function refetch(): Promise<void> {
    requested = true;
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
      save();
    } else if (isPassing(result)) fetching.retry(refetch);
    else if (scene()?.status === "open") vanish();
    else if (!answered) socket.close();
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
    advice: socket.advice,
    move(move, seen) {
      const request = { id: requestId(), seen, move };
      const seat = table.seat();
      if (seat === null || !outbox.hold(id, seat, request)) return;
      missed.dismiss();
      if (!socket.move(request)) return void outbox.flush();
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
      save();
    },
    acknowledge: socket.acknowledge,
    close: scope.end,
    seat: () => scene()?.you ?? null,
    onSnapshot: takeSnapshot,
    onOutcome(next) {
      overdue.clear();
      outcome.set(next);
    },
  };

  scope.after(SLOW_MS, () => {
    void showSaved();
    doWithoutSocket();
  });
  scope.on("wake", () => {
    void copy.read().then(showIfNewer);
    void refetch();
    if (answered) socket.check();
  });
  if (identity.owner()) void copy.read().then(open);
  else {
    // A copy is kept under its owner, whom the server may name only after it has given the game.
    identity.onOwner(save);
    void refetch();
  }
  return table;
}

function isStranger({ you, yourRequest }: Scene): boolean {
  return you === null && !yourRequest;
}
