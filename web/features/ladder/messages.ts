import { message } from "../../../shared/wording/message.ts";

export const ladder = message("Your ladder against the bots");
export const rung = message(
  "{level, select, easy {Easy} medium {Medium} strong {Strong} other {Master}}",
);
export const beaten = message("beaten");
export const stepUp = message("Well played. Ready for the next level?");
export const atTop = message("You have beaten the best bots in this game.");
export const tryHints = message("Next time, tap Hint on your turn to see a good move, and why.");
export const tryReview = message("The review shows where the game turned.");
export const practise = message("Practise");
