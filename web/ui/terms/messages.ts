import { message } from "../../../shared/wording/message.ts";

export const noClock = message("No clock: take as long as you like.");
export const livePace = message("Live: {span} a move, then a bot finishes the turn.");
export const pace = message("{span} a move, then a bot finishes the turn.");
export const liveBank = message(
  "Live: {span} a move and a bank of {bank}, then a bot finishes the turn.",
);
export const bank = message("{span} a move and a bank of {bank}, then a bot finishes the turn.");
export const botLevel = message("Bot level");
export const easy = message("Easy");
export const medium = message("Medium");
export const strong = message("Strong");
export const master = message("Master");
