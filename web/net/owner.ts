import { createSignal } from "solid-js";
import { closeNotifications, showBadge } from "../features/push/notifications.ts";
import { forgetPlayerItems, recall, remember } from "../storage.ts";
import { lookAnonymously } from "./http.ts";
import { forgetLastSeen } from "./last-seen.ts";
import { adoptMoves, setMovesAside } from "./postman.ts";

const KEY = "player";

let current = recall(KEY);
const [era, setEra] = createSignal({});

/** Changes whenever what a page has fetched may be somebody else's. */
export { era };

export function beginEra(): void {
  setEra({});
}

/** The player whose things this device keeps. It is known without a network. */
export function owner(): string | null {
  return current;
}

/** Removes all that was kept for the owner. */
export async function disown(): Promise<void> {
  current = null;
  lookAnonymously(false);
  forgetPlayerItems();
  showBadge(0);
  // To a browser, the empty tag is every tag.
  void closeNotifications("");
  beginEra();
  await Promise.all([forgetLastSeen(), setMovesAside()]);
}

/** Takes the server's word for who is on this device. */
export function setOwner(player: string | null): void {
  if (player === current) return;
  // If another tab came first, what is stored is already the new player's.
  if (player !== null && recall(KEY) === player) beginEra();
  else if ((current ?? recall(KEY)) !== null) void disown();
  if (lookAnonymously(player === null)) beginEra();
  current = player;
  remember(KEY, player);
  if (player) void adoptMoves();
}

/** Calls `changed` when another tab signs in or out. */
export function onOwnerChange(changed: () => void): void {
  addEventListener("storage", ({ key, oldValue }) => {
    if (key !== KEY || recall(KEY) === current) return;
    if (oldValue !== null) {
      current = null;
      lookAnonymously(true);
      beginEra();
    }
    changed();
  });
}
