import { createEffect, createSignal } from "solid-js";
import type { TurningPoint } from "../../../shared/game.ts";
import type { GameRecord } from "../../../shared/record/record.ts";

export interface Analysis {
  /** Those found so far. */
  points(): readonly TurningPoint[];
  phase(): "working" | "done" | "failed";
}

/** Has a record's turning points found off the page's thread. */
export function createAnalysis(record: () => GameRecord | undefined): Analysis {
  const [points, setPoints] = createSignal<readonly TurningPoint[]>([]);
  const [phase, setPhase] = createSignal<ReturnType<Analysis["phase"]>>("working");
  createEffect(record, (played) => {
    if (!played) return undefined;
    const worker = new Worker(new URL("./analysis-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<TurningPoint | null>) => {
      if (data) setPoints((found) => [...found, data]);
      else setPhase("done");
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      setPhase("failed");
    });
    // The proof is a stranger's data of any depth, which may be too deep to copy.
    worker.postMessage({ ...played, proof: undefined });
    return () => worker.terminate();
  });
  return { points, phase };
}
