import { createSignal, onSettled } from "solid-js";
import { keptMoves } from "../offline/outbox.ts";

const RECHECK_MS = 1000;

/** The tables for which this device holds a move that the server has not answered. */
export function createUnsent(): () => readonly string[] {
  const [tables, setTables] = createSignal<readonly string[]>([]);
  onSettled(() => {
    let timer: number | undefined;
    let shown = true;
    async function read(): Promise<void> {
      const held = (await keptMoves()).filter((move) => move.phase === "held");
      if (!shown) return;
      setTables(held.map((move) => move.table));
      // The service worker or another tab may send them, and the outbox tells nobody.
      if (held.length > 0) timer = setTimeout(read, RECHECK_MS);
    }
    void read();
    return () => {
      shown = false;
      clearTimeout(timer);
    };
  });
  return tables;
}
