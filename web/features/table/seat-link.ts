import { createSignal, onSettled } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";

/** The key rides in the fragment, which reaches neither a server's log nor a chat app's preview. */
export function seatLink(table: string, key: string): string {
  return `${location.origin}/g/${table}#seat=${key}`;
}

function keyInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("seat");
}

/** The key of the seat link that the page was opened with, and a way to be done with it. */
export function createSeatKey(): [() => string | null, () => void] {
  const [key, setKey] = createSignal(keyInAddress());
  onSettled(() => {
    // A link to the game on show changes only the fragment, and loads nothing.
    const follow = (): void => void setKey(keyInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  });
  function drop(): void {
    // To the history, following another seat's link looks like going back from the open sheet.
    if (keyInAddress() !== key()) return void setKey(keyInAddress());
    history.replaceState(history.state, "", location.pathname + location.search);
    setKey(null);
  }
  return [key, drop];
}

/** The seats to which a link is out. */
export function offeredSeats(scene: Scene): Seat[] {
  return scene.seats.flatMap((info, seat) =>
    info.kind === "person" && info.offered ? [seat] : [],
  );
}
