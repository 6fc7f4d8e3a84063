import { createMemo, createSignal, onSettled } from "solid-js";

/** A browser that blocks storage throws at any touch of it. */
function attempt<T>(task: () => T, otherwise: T): T {
  try {
    return task();
  } catch {
    return otherwise;
  }
}

/** What this device stored under `key`. A browser that blocks storage has always forgotten. */
export function recall(key: string): string | null {
  return attempt(() => localStorage.getItem(key), null);
}

/**
 * Stores `value`, or removes it if `null`, and says whether the browser allowed that. Signing out
 * removes every key but `device:…`, and `topic:TABLEID` goes once its game has long left the list.
 */
export function remember(key: string, value: string | null): boolean {
  return attempt(() => {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  }, false);
}

export function storedKeys(): string[] {
  return attempt(() => Object.keys(localStorage), []);
}

/** A signal that this device keeps between visits, and its tabs share. `null` is nothing kept. */
export function createStored(
  key: () => string,
): [() => string | null, (value: string | null) => void] {
  const stableKey = createMemo(key);
  const [value, setValue] = createSignal(() => recall(stableKey()));
  onSettled(() => {
    function follow(event: StorageEvent): void {
      if (event.key === stableKey()) setValue(recall(event.key));
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  });
  function store(next: string | null): void {
    remember(stableKey(), next);
    setValue(next);
  }
  return [value, store];
}
