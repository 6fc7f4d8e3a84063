import { createEffect, createMemo, createSignal } from "solid-js";
import type { Viewer } from "../../../shared/game.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { visible } from "../../net/wake.ts";
import { recall, remember } from "../../storage.ts";
import { isAwaited, type Visit } from "../visit/visit.ts";

/** News that comes this soon after the page is shown again was made while it slept. */
const CATCHING_UP_MS = 4000;

/** A move that was made for a player is news to them. */
function isOwn(entry: Entry | undefined, you: Viewer): boolean {
  return entry?.seat === you && entry.by === undefined;
}

/** The moves that were made while the player was away, until the game moves on before their eyes. */
export function watchMissed(visit: Visit): () => readonly Entry[] {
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
