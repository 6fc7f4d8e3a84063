import { message } from "../../../../shared/wording/message.ts";

export const you = message("You");
export const finn = message("Finn");
export const task = message(
  "You have {own} fish to Finn's {rival}, and he holds {cards}. One move wins whatever he plays. Find it.",
);
export const wrongMove = message(
  "Then Finn could draw or win. A last card ends the game, so count the fish after each contest, or follow the hand.",
);
export const chooseCard = message(
  "{count, plural, one {That is the one. Play your last card.} other {That is the one. Now, which card is sure to win?}}",
);
export const wrongCard = message(
  "With that card, Finn could draw or win. Count the fish again, or follow the hand.",
);
export const won = message("You win, {own} fish to {rival}. Finish to see why he had no way out.");
export const answer = message(
  "Attack {to} from {from}, and play {card}. One of you is then out of cards, so the game ends.",
);
export const ending = message("If Finn plays {card}, you win {own} to {rival}.");
export const otherwise = message(
  "After any other move, Finn has a way to draw or win by the end of his turn.",
);
