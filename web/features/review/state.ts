import { createEffect, createMemo, createSignal } from "solid-js";
import type { TurningPoint } from "../../../shared/game.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import { describeEntry, voiceOf } from "../visit/visit.ts";
import { createCursor, type Cursor } from "./cursor.ts";
import type { Timeline } from "./timeline.ts";

/** What every part of a review is given. */
export interface ReviewState {
  readonly timeline: Timeline;
  readonly cursor: Cursor;
  readonly analysis: Analysis;
  readonly names: readonly string[];
  describe(entry: Entry): string;
  /** The turning point that is being played again. */
  retrying(): TurningPoint | null;
  retry(point: TurningPoint | null): void;
}

/** The analysis brings the bots, so it waits until it is asked for or a step is taken. */
export function createReviewState(timeline: Timeline): ReviewState {
  const { ui, scene, replay } = timeline;
  const { names } = voiceOf(scene);
  const voice = { names, you: replay ? null : scene.you };
  const cursor = createCursor(timeline);
  const analysis = createAnalysis(replay?.record);
  const [retrying, retry] = createSignal<TurningPoint | null>(null);
  createEffect(cursor.at, (_, before) => void (before !== undefined && analysis.start()));
  return {
    timeline,
    cursor,
    analysis,
    names,
    retrying,
    retry,
    describe: (entry) => describeEntry(ui.rulebook, entry, voice, scene.options),
  };
}

interface Analysis {
  /** Those found so far. */
  points(): readonly TurningPoint[];
  phase(): "unasked" | "working" | "done" | "failed";
  start(): void;
}

/** Has a record's turning points found off the page's thread. */
function createAnalysis(record: GameRecord | undefined): Analysis {
  const [points, setPoints] = createSignal<readonly TurningPoint[]>([]);
  const [phase, setPhase] = createSignal<ReturnType<Analysis["phase"]>>("unasked");
  const asked = createMemo(() => (phase() === "unasked" ? undefined : record));
  createEffect(asked, (played) => {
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
  return { points, phase, start: () => setPhase((now) => (now === "unasked" ? "working" : now)) };
}
