import { recall, remember } from "../ui/stored.ts";

export function learnAddress(game: string, table: string | null = null): string {
  return `/learn/${game}${table === null ? "" : `?table=${table}`}`;
}

/** Whether this device has neither opened the game's lesson nor been seen to play without it. */
export function isNewTo(game: string): boolean {
  return recall(`device:met:${game}`) === null;
}

export function meet(game: string): void {
  remember(`device:met:${game}`, "yes");
}
