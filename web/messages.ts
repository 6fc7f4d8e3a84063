import { message } from "../shared/wording/message.ts";

export const pageFailed = message("This page did not load. Your games are safe.");
export const movesLost = message(
  "{count, plural, one {A move that you made earlier was not played. {reason}} other {# moves that you made earlier were not played. Open your games to see why.}}",
);
export const movesDropped = message("You were signed out before your last move could be sent.");
export const textRefused = message(
  "Something that you wrote in a game was not saved. It is still there, on this device.",
);
