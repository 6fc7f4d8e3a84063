/** What this device stored under `key`. A browser that blocks storage has always forgotten. */
export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores `value`, or removes it if `null`, and says whether the browser allowed that. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Removes every item but those whose key begins with `device:`, which belong to no player. */
export function forgetPlayerItems(): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (!key.startsWith("device:")) localStorage.removeItem(key);
    }
  } catch {
    // A browser that blocks storage has nothing to forget.
  }
}
