import { message } from "../../../shared/wording/message.ts";

export const waitingFor = message("Finding a game of {game}");
export const count = message(
  "{others, plural, =0 {Nobody else is waiting yet} one {# other is waiting} other {# others are waiting}}. A table seats {seats}.",
);
export const botsAt = message("Bots take any empty seats by {time}.");
export const starting = message("Setting the table…");
export const stayHere = message("Keep this page open, or you lose your place.");
export const mayGo = message("You can close this page and keep your place.");
export const playBots = message("Play bots now");
export const stop = message("Stop waiting");
export const details = message("Details");
export const lapsed = message("You are no longer waiting for a game.");
