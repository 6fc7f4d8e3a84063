import { createEffect, createMemo, createSignal } from "solid-js";
import { DAY } from "../../../shared/time.ts";
import { visible } from "../../net/wake.ts";

/**
 * The time, read afresh at the instant that `wakeAt` names, and when anything that it reads
 * changes. Nothing runs in between, or while the page is hidden.
 */
export function createNow(wakeAt: (now: number) => number | null): () => number {
  const [wakings, setWakings] = createSignal(0);
  const reading = createMemo(() => {
    wakings();
    const now = Date.now();
    return { now, next: visible() ? wakeAt(now) : null };
  });
  createEffect(reading, ({ now, next }) => {
    if (next === null) return undefined;
    // A timer overflows at 25 days, and a holiday can be longer.
    const timer = setTimeout(() => setWakings((count) => count + 1), Math.min(DAY, next - now));
    return () => clearTimeout(timer);
  });
  return () => reading().now;
}
