import { message } from "../../../shared/wording/message.ts";

export const title = message("Game night");
export const titleOn = message("Game night is on");
export const terms = message(
  "{weekly, select, true {Every week, {span} a move.} other {{span} a move.}} Times are in your own zone.",
);
export const addToCalendar = message("Add to calendar");
export const whoIsHere = message("Who is here");
export const beforeStart = message(
  "{count, plural, =0 {Nobody is here yet.} one {# is here.} other {# are here.}} Tables open at {time}.",
);
export const needed = message(
  "{count, plural, =0 {Nobody is waiting. A table needs {needed}.} one {# is waiting, and a table needs {needed} more.} other {# are waiting, and a table needs {needed} more.}} Tables open until {time}.",
);
export const notYetSeated = message("{count} are waiting. A table opens as soon as it can.");
export const imHere = message("I’m here");
export const oneGame = message("This puts you in for one live game. Come back for the next.");
export const youAreHere = message("You are here. Keep this page open.");
export const withBots = message(
  "{count, plural, one {Start now with a bot} other {Start now with # bots}}",
);
export const leave = message("I have to go");
export const toTable = message("Go to your table");
