import { message } from "../../../../shared/wording/message.ts";

export const you = message("You");
export const finn = message("Finn");
export const snackTopic = message("A snack");
export const snack = message(
  "You are red, and the most fish wins. Purple fish never fight back: follow the hand, and eat one.",
);
export const snackOtherwise = message(
  "A fine move for a real game. For now, follow the hand: the purple fish on the bottom row is an easy meal.",
);
export const contestTopic = message("A contest");
export const contest = message(
  "Gulp! You are a stack of 2. A stack slides along one line, then bites what is beside it. Attack Finn's fish in the middle.",
);
export const contestOtherwise = message(
  "You could! But Finn's lone fish in the middle looks tasty. Attack it with your stack of 2.",
);
export const cards = message(
  "Rivals fight back. You each lay a card face down and add it to your stack. The higher total wins, so play a big number.",
);
export const cardsOtherwise = message("Keep that one for later. A 3, 4 or 5 will do nicely here.");
export const won = message(
  "You win, and swallow his fish. Both cards are spent for good, so make the big ones count.",
);
export const tieTopic = message("A tie");
export const tie = message(
  "Finn attacks, one fish against one. I peeked: he laid a 2. Play your own 2, and see what a tie does.",
);
export const tieOtherwise = message(
  "Good thinking, but humour me this once: match his 2, to see a tie.",
);
export const bold = message(
  "Ouch: in a tie both stacks are lost, and score for nobody. Now be bold, and attack Finn's stack of 4.",
);
export const boldOtherwise = message(
  "That would be the careful move. Today, be bold: attack the stack of 4 at the top.",
);
export const octopusTopic = message("The octopus");
export const octopus = message(
  "He is grinning. That must be a shark, which beats any number! Only an octopus gets you out: it calls the contest off.",
);
export const octopusOtherwise = message(
  "Careful! His shark eats any number, and two sharks tie. Squirt some ink: play the octopus.",
);
export const ink = message(
  "A cloud of ink, and nobody is eaten. Better still, Finn has wasted a shark.",
);
export const planTopic = message("Planning ahead");
export const plan = message(
  "It is Finn's turn, but you need not wait. Tap your stack, then the purple fish: that move will play itself.",
);
export const planOtherwise = message(
  "That is a plan too. For now, plan a snack: tap your stack, then the ringed purple fish.",
);
export const sharkTopic = message("The shark");
export const shark = message(
  "Your plan played for you! Now the warning sign says that Finn can reach you. Tap your stack, and leave a shark on guard.",
);
export const sharkOtherwise = message(
  "He still has a 5, and no number of yours beats that. Tap your stack, then the shark.",
);
export const end = message(
  "Chomp! Only you are left in the sea, so the game ends. You win with 8 fish.",
);
export const realStart = message("You each start with five fish, and purple ones fill the sea.");
export const realSlides = message("You may slide without biting, to hunt or to hide.");
export const realCards = message("Nobody peeks, but you can see which cards a rival has left.");
export const realEnd = message("Out of cards? Your fish leave the board, and still score.");
