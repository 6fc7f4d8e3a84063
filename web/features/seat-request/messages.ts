import { message } from "../../../shared/wording/message.ts";

export const askInLobby = message("Ask for a seat, and you are told when one frees up.");
export const askInPlay = message(
  "This game has begun. Ask for a seat, and you are told if the host offers one that a player has left.",
);
export const ask = message("Ask for a seat");
export const asked = message(
  "{others, plural, =0 {You have asked for a seat.} one {You and one other person have asked for a seat. The first to come has it.} other {You and # others have asked for a seat. The first to come has it.}}",
);
export const withdraw = message("Withdraw my request");
export const offered = message(
  "The host offers you a seat that a bot stands in for. You play on with its cards.",
);
export const take = message("Take the seat");
export const keptOut = message("The host is keeping you out of this table.");
export const seatsFixed = message("The seats at this table stay with those who were given them.");
export const another = message("Start a table like this");
export const anotherTerms = message(
  "You host a new table with the same rules, pace and number of seats.",
);
export const create = message("Create the game");
export const goBack = message("Go back");
