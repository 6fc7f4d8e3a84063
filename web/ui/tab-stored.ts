/** What this tab stored under `key`. It outlasts a reload, but not the tab. */
export function recallInTab(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** Where storage is blocked or full, the text is not kept, and nor is the one before it. */
export function rememberInTab(key: string, text: string): void {
  try {
    sessionStorage.removeItem(key);
    if (text) sessionStorage.setItem(key, text);
  } catch {
    // Then it lasts until the page is left.
  }
}
