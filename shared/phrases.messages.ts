import { message } from "./wording/message.ts";

export const hello = message("Hello!");
export const goodLuck = message("Good luck!");
export const wellPlayed = message("Well played!");
export const thanks = message("Thanks!");
export const oops = message("Oops!");
export const sorry = message("Sorry!");
export const backSoon = message("Back soon.");
export const goodGame = message("Good game!");
export const playAgain = message("Play again?");
export const goodbye = message("Goodbye!");
