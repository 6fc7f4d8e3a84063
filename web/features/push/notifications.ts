/** Takes a game's notifications off the screen. */
export async function closeNotifications(table: string): Promise<void> {
  if (!("serviceWorker" in navigator && "Notification" in window)) return;
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration?.active) return;
  for (const shown of await registration.getNotifications({ tag: table })) shown.close();
}

/** Puts a count on the installed app's icon. Browsers that refuse lose nothing by it. */
export function showBadge(count: number): void {
  if ("setAppBadge" in navigator) navigator.setAppBadge(count).catch(() => undefined);
}
