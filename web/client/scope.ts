import { createSignal } from "solid-js";
import type { Platform, Stop } from "./platform.ts";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

/** A platform whose timers and listeners all stop when it ends, or when its parent does. */
export interface Scope extends Platform {
  ended(): boolean;
  onEnd(stop: Stop): Stop;
  end(): void;
}

export function createScope(parent: Platform | Scope): Scope {
  const stops = new Set<Stop>();
  let ended = false;

  function onEnd(stop: Stop): Stop {
    const once = (): void => void (stops.delete(once) && stop());
    stops.add(once);
    if (ended) once();
    return once;
  }

  function end(): void {
    ended = true;
    for (const stop of stops) stop();
  }

  if ("onEnd" in parent) onEnd(parent.onEnd(end));
  return {
    ...parent,
    ended: () => ended,
    onEnd,
    end,
    on: (occasion, listener) => onEnd(parent.on(occasion, listener)),
    after(milliseconds, task) {
      const stop = onEnd(parent.after(milliseconds, () => (stop(), task())));
      return stop;
    },
  };
}

/** Waits to run one task at a time: each wait replaces the last. */
interface Timer {
  set(milliseconds: number, task: () => void): void;
  /** Waits twice as long as the last retry did. */
  retry(task: () => void): void;
  /** Calls off the task, and makes the next retry a quick one again. */
  clear(): void;
}

export function createTimer(platform: Platform): Timer {
  let failures = 0;
  let stop: Stop | undefined;

  function set(milliseconds: number, task: () => void): void {
    stop?.();
    stop = platform.after(milliseconds, task);
  }

  return {
    set,
    retry(task) {
      const pause = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
      // A deploy drops every socket at once; the jitter spreads out their return.
      set(pause * (0.75 + Math.random() / 2), task);
    },
    clear() {
      stop?.();
      failures = 0;
    },
  };
}

/** A signal reads stale until the next flush, so screens `read` it and the client uses `latest`. */
interface State<T> {
  read(): T;
  latest(): T;
  set(value: T): void;
}

export function createState<T>(first: T): State<T> {
  let latest = first;
  const [box, setBox] = createSignal({ value: first }, { ownedWrite: true });
  return {
    read: () => box().value,
    latest: () => latest,
    set(value) {
      if (value !== latest) setBox({ value });
      latest = value;
    },
  };
}
