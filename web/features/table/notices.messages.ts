import { message } from "../../../shared/wording/message.ts";

export const linkIsOut = message(
  "{you, select, true {A link is out for a newcomer to take your seat.} other {A link is out for a newcomer to take {name}'s seat.}}",
);
export const alreadySeated = message("Already seated at this table?");
export const signIn = message("Sign in");
export const botStandsIn = message("A bot is standing in for you.");
export const takeBack = message("Take my seat back");
export const cancelLink = message("Cancel the link");
export const resigned = message("You resigned. A bot has your seat.");
export const dismiss = message("Dismiss");
