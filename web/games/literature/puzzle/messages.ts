import { message } from "../../../../shared/wording/message.ts";

export const yourHand = message("Your hand");
export const asks = message("The asks so far");
export const asked = message("<b>{name}</b> asked <b>{other}</b> for <card/>");
export const got = message("got it");
export const missed = message("missed");
export const help = message("What does an ask tell me?");
export const helpHalves = message(
  "Each suit has two half-suits of six cards: low is 2 to 7, and high is 9 to ace.",
);
export const helpAsker = message(
  "Whoever asks lacks that card, but holds another of its half-suit.",
);
export const helpOutcome = message(
  "After a miss, neither player has the card. A card that is won stays with its winner.",
);
export const holder = message("Who holds it?");
export const choose = message("Choose a player");
export const confirm = message("{name} holds the {card}");
export const solution = message("Step by step");
