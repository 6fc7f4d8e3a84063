import { message } from "../../wording/message.ts";

export const begun = message("This game has begun.");
export const noReadyCheck = message("This table is not asking who is ready.");
export const staleAnswer = message("The seats or the rules have changed. Look again, then answer.");
export const keptOut = message("The host is keeping you out of this table.");
export const nobodyToKeepOut = message("Only another person can be kept out.");
export const tooManyKeptOut = message("You are keeping too many people out. Let one in first.");
export const haveSeat = message("You have a seat at this table.");
export const over = message("This game is over.");
export const seatIsFree = message("A seat is free now. Join the game instead.");
export const tooManyRequests = message(
  "Too many people are waiting for a seat here. Start another table instead.",
);
export const seatsFixed = message("The seats at this table stay with those who were given them.");
