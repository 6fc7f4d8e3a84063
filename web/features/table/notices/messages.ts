import { message } from "../../../../shared/wording/message.ts";

export const linkIsOut = message(
  "{you, select, true {A link is out for a newcomer to take your seat.} other {A link is out for a newcomer to take {name}'s seat.}}",
);
export const alreadySeated = message("Already seated?");
export const signIn = message("Sign in");
export const wantToPlay = message("Want to play?");
export const youAsked = message("You have asked for a seat.");
export const change = message("Change");
export const seatForYou = message("The host offers you a seat.");
export const seeOffer = message("See the offer");
export const peopleAsked = message(
  "{count, plural, one {Someone has asked for a seat.} other {# people have asked for a seat.}}",
);
export const shareOffer = message("Send them the link");
export const botStandsIn = message("A bot is standing in for you.");
export const takeBack = message("Take my seat back");
export const cancelLink = message("Cancel the link");
export const resigned = message("You resigned. A bot has your seat.");
export const dismiss = message("Dismiss");
