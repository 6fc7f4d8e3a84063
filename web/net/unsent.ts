import { keptMoves } from "../offline/outbox.ts";
import { setUnsent } from "./session.ts";

const RECHECK_MS = 1000;

/** Tells the session which moves wait in the outbox, until none is left. Returns a function that stops. */
export function followUnsent(): () => void {
  let timer: number | undefined;
  let stopped = false;
  async function read(): Promise<void> {
    const held = (await keptMoves()).filter((move) => move.phase === "held");
    if (stopped) return;
    setUnsent(held.map((move) => move.table));
    // The service worker or another tab may send them, and the outbox tells nobody.
    if (held.length > 0) timer = setTimeout(read, RECHECK_MS);
  }
  void read();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
