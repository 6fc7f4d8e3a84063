import { message } from "../../../shared/wording/message.ts";

export const linkUsed = message("This link has been used or cancelled. Ask {host} for another.");
export const offersSeatOf = message(
  "{host} offers you {name}'s seat in this game of {game}. A bot is standing in, and you carry on from where it is.",
);
export const offersASeat = message(
  "{host} offers you a seat in this game of {game}. A bot is standing in, and you carry on from where it is.",
);
export const over = message("This game is over, so there is no seat to take.");
export const alreadySeated = message(
  "You already have a seat at this table. This link is for a newcomer.",
);
export const taken = message("The seat is yours.");
export const title = message("Take over a seat");
export const take = message("Take the seat");
export const signInFirst = message("Played before? Sign in first");
export const watch = message("Watch the game");
export const back = message("Back to the game");
