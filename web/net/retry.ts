const FIRST_MS = 500;
const LONGEST_MS = 30_000;

export interface Retry {
  /** Runs the task after a pause that doubles each time. */
  later(): void;
  /** Calls off the next run, and makes the next pause a short one again. */
  reset(): void;
}

export function createRetry(task: () => void): Retry {
  let failures = 0;
  let timer: number | undefined;
  return {
    later() {
      clearTimeout(timer);
      const pause = Math.min(LONGEST_MS, FIRST_MS * 2 ** failures++);
      // A deploy drops every socket at once; the jitter spreads out their return.
      timer = setTimeout(task, pause * (0.75 + Math.random() / 2));
    },
    reset() {
      clearTimeout(timer);
      failures = 0;
    },
  };
}
