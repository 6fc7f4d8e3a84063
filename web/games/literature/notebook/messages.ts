import { message } from "../../../../shared/wording/message.ts";

export const unknown = message("not worked out yet");
export const notHeld = message("not held");
export const held = message("held");
export const player = message("Player");
export const team = message("Team {team}");
export const certainClaim = message("A claim is certain");
export const certainAsk = message("An ask is certain");
export const failed = message("The odds could not be worked out.");
export const waiting = message("Waiting for the earlier moves…");
export const workingOut = message("Working out the odds…");
export const key = message(
  "A tick is held, a dash is not, and a number is the chance. Tap one to see why.",
);
export const holdsInSomeDeals = message(
  "{name} holds the {card} in {chance} of the deals that fit all that you have seen.",
);
export const whoHolds = message("Who holds the {half}");
export const tryAgain = message("Try again");
export const notShown = message("not shown");
export const factsKey = message(
  "A dot is a card seen to be held, and a dash one seen not to be. The rest is for you to work out.",
);
export const asksIn = message("Asks in the {half}, the latest first");
