import type { CatchUp, Scene } from "../../../shared/protocol/snapshot.ts";
import { createState, type Scope } from "../scope.ts";

/** What the player has missed at one table. It stays until they act or dismiss it. */
export interface Missed {
  catchUp(): CatchUp | null;
  dismiss(): void;
}

interface MissedTracker extends Missed {
  latest(): CatchUp | null;
  /** How many moves the player has watched or caught up on, on this device. */
  shown(): number;
  /** Takes the catch-up that the server, or the device's copy, gives. */
  take(catchUp?: CatchUp | null): void;
  /** Notes the moves after the `from`th as watched, and says if they need a new catch-up instead. */
  isBehind(from: number): boolean;
}

export function trackMissed(
  scope: Scope,
  id: string,
  scene: () => Scene | undefined,
): MissedTracker {
  const key = `seen:${id}`;
  const state = createState<CatchUp | null>(null);
  const shown = (): number => Number(scope.items.get(key));

  function dismiss(): void {
    if (!scope.ended()) scope.items.set(key, `${scene()?.moveCount}`);
    state.set(null);
  }

  return {
    catchUp: state.read,
    latest: state.latest,
    shown,
    dismiss,
    take(catchUp) {
      const isNew = catchUp?.firstLook && scope.items.get(key) === null;
      state.set(catchUp && !isNew && catchUp.from >= shown() ? catchUp : null);
    },
    isBehind(from) {
      const now = scene();
      if (!now?.view || now.you === null || !scope.isVisible()) return false;
      const told = state.latest();
      if (told || from > shown()) return now.moveCount > (told?.to ?? 0);
      dismiss();
      return false;
    },
  };
}
