import { createEffect, createMemo, createSignal } from "solid-js";
import type { Viewer } from "../../../shared/game.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { recall, remember } from "../../ui/stored.ts";
import { isAwaited, type Visit } from "../visit/visit.ts";
import type { Frame } from "../visit/past.ts";
import { useClient } from "../../client/index.ts";

/** News that comes this soon after the page is shown again was made while it slept. */
const CATCHING_UP_MS = 4000;

/** A move that was made for a player is news to them. */
function isOwn(entry: Entry | undefined, you: Viewer): boolean {
  return entry?.seat === you && entry.by === undefined;
}

/** The moves that were made while the player was away, until the game moves on before their eyes. */
export function watchMissed(visit: Visit): () => readonly Entry[] {
  const { visible } = useClient();
  const [from, setFrom] = createSignal(Infinity);
  const moveCount = createMemo(() => visit.scene.moveCount);
  let shownAt = 0;

  createEffect(
    () => ({
      key: `seen:${visit.scene.id}`,
      count: moveCount(),
      shown: visible() && visit.scene.you !== null && visit.connection.lastSeenAt() === null,
      awaited: isAwaited(visit.scene),
      ownMove: isOwn(visit.log.at(-1), visit.scene.you),
    }),
    (now, before) => {
      if (!now.shown) return;
      if (!before?.shown) {
        shownAt = before ? Date.now() : 0;
        setFrom(Number(recall(now.key)));
      } else if (now.count !== before.count && Date.now() - shownAt > CATCHING_UP_MS) {
        const interjected = now.ownMove && !before.awaited;
        if (!interjected) setFrom(Infinity);
      }
      remember(now.key, String(now.count));
    },
  );

  const missed = createMemo(() => {
    const { you, options } = visit.scene;
    if (you === null) return [];
    // This device may not be the one that the player last moved on.
    const lastTurn =
      visit.log.findLast((entry) => isOwn(entry, you) && !visit.ui.mayBeOutOfTurn?.(entry, options))
        ?.n ?? -1;
    const unseen = visit.log.filter((entry) => entry.n >= from() && entry.n > lastTurn);
    return unseen.some((entry) => !isOwn(entry, you)) ? unseen : [];
  });
  return missed;
}

export interface MissedReplay {
  /** Which of the missed moves is on show. */
  step(): number | null;
  /** The earlier position to draw in place of the present one. */
  frame(): Frame | null;
  advance(): void;
}

/**
 * Steps through the missed moves, until the game moves on. Offline, or at a table where nobody
 * looks back, there are no frames and the moves are only told.
 */
export function createMissedReplay(visit: Visit, missed: () => readonly Entry[]): MissedReplay {
  const { api } = useClient();
  const span = createMemo(() => `${missed()[0]?.n}-${visit.scene.moveCount}`);
  const [step, setStep] = createSignal<number | null>(() => (span(), null));
  const [frameAt, setFrameAt] = createSignal<((moves: number) => Frame | null) | null>(null);

  async function fetchFrames(): Promise<void> {
    const { scene, log, ui } = visit;
    if (scene.status !== "over" && !ui.rulebook.looksBack(scene.options)) return;
    const since = missed()[0].n;
    const past = await import("../visit/past.ts").catch(() => null);
    const frames = await past?.framesSince(api, scene, log, since);
    if (frames?.ok) setFrameAt(() => frames.value);
  }

  const frame = createMemo(() => {
    const entry = missed()[step() ?? -1];
    return entry && entry.n + 1 < visit.scene.moveCount ? (frameAt()?.(entry.n + 1) ?? null) : null;
  });

  return {
    step,
    frame,
    advance() {
      const next = (step() ?? -1) + 1;
      if (next === 0) void fetchFrames();
      setStep(next < missed().length ? next : null);
    },
  };
}
