import { message } from "../../shared/wording/message.ts";

export const title = message("Find a game");
export const intro = message("Play with whoever else is looking.");
export const game = message("Game");
export const pace = message("Time for each move");
export const waiting = message(
  "{count, plural, =0 {Nobody is waiting} one {# person is waiting} other {# people are waiting}} at this pace.",
);
export const paceWith = message("{span} ({count})");
export const botsAfter = message("Bots take any empty seats within {span}, or at once if you ask.");
export const find = message("Find a game");
export const about = message("At an open table");
export const usualRules = message("You play by the usual rules, and the game is not rated.");
export const phrases = message("Chat is set phrases, until everyone agrees to more.");
export const blocks = message("You are never seated with someone whom you have blocked.");
