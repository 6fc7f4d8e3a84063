import { createEffect, createMemo, createSignal } from "solid-js";
import type { Entry } from "../../shared/protocol/snapshot.ts";
import { visible } from "../net/wake.ts";
import { recall, remember } from "../storage.ts";
import type { Sitting } from "./sitting.ts";

/** News that comes this soon after the page is shown again was made while it slept. */
const CATCHING_UP_MS = 4000;

/** The moves that were made while the player was away, until the game moves on before their eyes. */
export function watchMissed(sitting: Sitting): () => readonly Entry[] {
  const [from, setFrom] = createSignal(Infinity);
  const moveCount = createMemo(() => sitting.scene.moveCount);
  let shownAt = 0;

  createEffect(
    () => ({ key: `seen:${sitting.scene.id}`, count: moveCount(), shown: visible() }),
    (now, before) => {
      if (!now.shown) return;
      if (!before?.shown) {
        shownAt = before ? Date.now() : 0;
        setFrom(Number(recall(now.key)));
      } else if (now.count !== before.count && Date.now() - shownAt > CATCHING_UP_MS) {
        setFrom(Infinity);
      }
      remember(now.key, String(now.count));
    },
  );

  const missed = createMemo(() => {
    const { you } = sitting.scene;
    if (you === null) return [];
    // This device may not be the one that the player last moved on.
    const ownLast = sitting.log.findLast((entry) => entry.seat === you)?.n ?? -1;
    return sitting.log.filter((entry) => entry.n >= from() && entry.n > ownLast);
  });
  return missed;
}
