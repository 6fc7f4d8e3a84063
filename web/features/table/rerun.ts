import { createMemo, createSignal } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Frame } from "../visit/past.ts";
import type { Visit } from "../visit/visit.ts";

export interface Rerun {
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
export function createRerun(visit: Visit, missed: () => readonly Entry[]): Rerun {
  const span = createMemo(() => `${missed()[0]?.n}-${visit.scene.moveCount}`);
  const [step, setStep] = createSignal<number | null>(() => (span(), null));
  const [frameAt, setFrameAt] = createSignal<((moves: number) => Frame | null) | null>(null);

  async function fetchFrames(): Promise<void> {
    const { scene, log, ui } = visit;
    if (scene.status !== "over" && !ui.rulebook.looksBack(scene.options)) return;
    const since = missed()[0].n;
    const past = await import("../visit/past.ts").catch(() => null);
    const frames = await past?.framesSince(scene, log, since);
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
