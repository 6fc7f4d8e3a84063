import { createSignal, onSettled } from "solid-js";
import type { Rulebook } from "../../shared/game.ts";
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Refusal, Result } from "../../shared/refusal.ts";
import { getTable, socketAddress } from "./api.ts";
import { isPassing } from "./http.ts";
import { dropTable, lastTable, SLOW_MS } from "./last-seen.ts";
import { createLiveSocket } from "./live-socket.ts";
import { createMoveSender, type Delivery } from "./move-sender.ts";
import { beginEra, owner } from "./owner.ts";
import { createRetry } from "./retry.ts";
import { refreshSession } from "./session.ts";
import { forgetting, merged, type TableNews } from "./table-news.ts";
import { onWake } from "./wake.ts";

export type Link = "connecting" | "live" | "lost";

export interface TableConnection {
  news(): TableNews | null;
  /** When the news was last seen, if it is this device's copy and the server has yet to answer. */
  lastSeenAt(): number | null;
  /** Why there is no news, if the table could not be fetched. */
  failure(): Refusal | null;
  /** Whether the table was cancelled, or expired, while this page was open. */
  gone(): boolean;
  link(): Link;
  delivery(): Delivery;
  refetch(): Promise<void>;
  move(notation: string, seen: number): void;
  /** Shows the snapshot that a request answers with, and passes its result on. */
  follow(request: Promise<Result<Snapshot>>): Promise<Result<Snapshot>>;
  /** From now on, keeps only the lines of the log that these rules let the viewer remember. */
  forgetBy(rulebook: Rulebook): void;
  /** Tells the server that the player has seen this revision. */
  acknowledge(rev: number): void;
}

/** Keeps a table current for as long as the calling component lives. */
export function connectToTable(id: string): TableConnection {
  const [news, setNews] = createSignal<TableNews | null>(null);
  const [failure, setFailure] = createSignal<Refusal | null>(null);
  const [lastSeenAt, setLastSeenAt] = createSignal<number | null>(null);
  const [gone, setGone] = createSignal(false);
  const [link, setLink] = createSignal<Link>("connecting");
  const [delivery, setDelivery] = createSignal<Delivery>({ phase: "idle" });
  // A signal reads stale until the next flush, and two messages can come before it.
  let known: TableNews | null = null;
  /** The log is whole below this move. A POST's answer has only the last lines, so it cannot raise it. */
  let wholeUpTo = 0;
  let rulebook: Rulebook | null = null;
  let answered = false;
  let closed = false;

  const retry = createRetry(refetch);
  const socket = createLiveSocket({
    address: () => socketAddress(id, wholeUpTo),
    onScene(scene, log, saved) {
      wholeUpTo = Math.max(wholeUpTo, scene.moveCount);
      show({ scene, log });
      if (saved) sender.settle(saved, { phase: "saved" });
    },
    onRefused(move, refusal) {
      // A move left unanswered is sent again.
      if (!move || isPassing(refusal)) return;
      sender.settle(move, { phase: "refused", message: refusal.message });
    },
    onLive(live) {
      setLink(live ? "live" : "lost");
      void sender.resend();
      // A refused socket gives no reason, and the lobby may have closed.
      if (!live && known?.scene.status === "open") void refetch();
    },
    onGone: vanish,
    onSignedOut: () => void refreshSession().then(() => closed || beginEra()),
  });
  const sender = createMoveSender(id, socket, {
    onDelivery: setDelivery,
    onSnapshot: showSnapshot,
  });

  function show(update: TableNews): void {
    if (closed) return;
    const before = known?.scene;
    const first = !answered;
    answered = true;
    // The device's copy must not outlast the seat that it was seen from.
    const base = first && before?.you !== update.scene.you ? null : known;
    known = forgetting(merged(base, update), rulebook);
    setNews(known);
    setLastSeenAt(null);
    // A socket keeps the identity that it connected with, and a visitor may have had none.
    if (first || (before?.you === null && known.scene.you !== null)) {
      setLink("connecting");
      socket.connect();
    }
    if (!before) void sender.resume(known.scene.you);
    // The end of a game may uncover lines that were hidden during it.
    if (before?.status === "playing" && known.scene.status === "over") void refetch();
  }

  async function showLastSeen(): Promise<void> {
    const player = owner();
    const kept = player && !known && (await lastTable(player, id));
    if (!kept || known || closed) return;
    known = { scene: kept.scene, log: kept.log };
    setNews(known);
    setLastSeenAt(kept.at);
    setLink("lost");
    void sender.resume(kept.scene.you);
  }

  function vanish(): void {
    const player = owner();
    if (player) dropTable(player, id);
    socket.close();
    setGone(true);
  }

  function showSnapshot({ log, legal: _legal, ...scene }: Snapshot): void {
    show({ scene, log });
  }

  async function refetch(): Promise<void> {
    const result = await getTable(id, known?.scene.status === "over" ? 0 : wholeUpTo);
    if (!result.ok && isPassing(result)) await showLastSeen();
    if (closed) return;
    setFailure(result.ok ? null : result);
    if (result.ok) {
      retry.reset();
      wholeUpTo = Math.max(wholeUpTo, result.value.moveCount);
      showSnapshot(result.value);
    } else if (isPassing(result)) retry.later();
    else if (known?.scene.status === "open") vanish();
  }

  onSettled(() => {
    const slow = setTimeout(showLastSeen, SLOW_MS);
    const stopWaking = onWake(() => {
      void refetch();
      if (answered) socket.check();
      void sender.resend();
    });
    return () => {
      closed = true;
      stopWaking();
      retry.reset();
      clearTimeout(slow);
      sender.close();
      socket.close();
    };
  });
  void refetch();

  return {
    news,
    lastSeenAt,
    failure,
    gone,
    link,
    delivery,
    refetch,
    move(notation, seen) {
      if (known && known.scene.you !== null) sender.send(notation, seen, known.scene.you);
    },
    async follow(request) {
      const result = await request;
      if (result.ok) showSnapshot(result.value);
      return result;
    },
    forgetBy(rules) {
      rulebook = rules;
      if (known) setNews((known = forgetting(known, rules)));
    },
    acknowledge: socket.acknowledge,
  };
}
