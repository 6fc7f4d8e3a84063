import { createMemo, createSignal } from "solid-js";
import { recall, remember } from "../storage.ts";

/** A signal that this device keeps between visits. `null` is nothing kept. */
export function createStored(
  key: () => string,
): [() => string | null, (value: string | null) => void] {
  const stableKey = createMemo(key);
  const [value, setValue] = createSignal(() => recall(stableKey()));
  function store(next: string | null): void {
    remember(stableKey(), next);
    setValue(next);
  }
  return [value, store];
}
