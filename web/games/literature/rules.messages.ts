import { message } from "../../../shared/wording/message.ts";

export const askFigure = message(
  "With two high spades, you may ask for any of the other four. Tap the one that you want, then an opponent.",
);
export const you = message("You");
export const ben = message("Ben!");
export const clueFigure = message(
  "You hold four low clubs, and Ben asks for the highest. He must have one in order to ask, and only one is left.",
);
export const ana = message("Ana");
export const chi = message("Chi");
export const claimFigure = message("A claim of the low diamonds, with Ana and Chi on your team.");
export const tryIt = message("Try it on the board");
export const tryNamed = message("Try it on the board: {strategy}");
export const signalBelow = message(
  "It asks for the card just below one that it holds. So an ask for the 4♠ says “I have the 5♠”. The top card counts as just below the bottom one.",
);
export const signalFresh = message(
  "Only fresh cards count. Skip any card that somebody has asked for, or that the asker's team has already pointed at. An ask for such a card says nothing more.",
);
export const signalTopDown = message(
  "With no fresh card left to point at, it asks from the top down. So when it has asked in a half-suit before, an ask for the top fresh card promises nothing.",
);
export const signalLongest = message(
  "It tends to start with its longest half-suit, and to take a card whose place is known.",
);
export const signalBroken = message("It breaks any of these for a much better ask.");
export const intro = message(
  "Two teams fish for sets of six cards, called half-suits. You see only your own hand, but everyone hears every question. Work out where a set lies, claim it, and win more sets than the other team.",
);
export const dagger = message(
  "A † marks a rule of our own, for a case that the traditional game does not settle.",
);
export const cardsHeading = message("The cards");
export const deal = message(
  "Four, six or eight people play, each seated between two opponents. All {cards} cards are dealt, and chance picks who starts. The size of each hand is no secret.",
);
export const nineHalfSuits = message(
  "There are 9 half-suits: a low and a high one in each suit, and one of the 8s and jokers.",
);
export const eightHalfSuits = message("There are 8 half-suits: a low and a high one in each suit.");
export const askHeading = message("Your turn: ask");
export const ask = message(
  "Name one card, and one opponent who still has a hand. You can ask only for a card that you lack, from a half-suit that you have a part of.",
);
export const hit = message("<b>A hit:</b> they hand it over for all to see, and you ask again.");
export const miss = message(
  "<b>A miss:</b> it is now their turn. You are allowed to miss on purpose.",
);
export const clue = message(
  "Every ask is a clue: the asker has a card of that half-suit, and lacks the one that they named.",
);
export const notebook = message(
  "Your notebook keeps track of the clues, and ticks what is certain.",
);
export const factsNotebook = message(
  "Your notebook records what each ask showed, and the working out is up to you.",
);
export const noNotebook = message(
  "In this game there is no notebook, so the working out is up to you.",
);
export const claimHeading = message("Scoring: claim");
export const claim = message(
  "When you think that your team has a whole half-suit, say who has each card.",
);
export const claimAnyTime = message(
  "You need not wait for your turn, or hold any of the cards yourself.",
);
export const claimOwnTurn = message(
  "In this game you must wait for your turn, but you need not hold any of the cards.",
);
export const rightClaim = message(
  "<b>Six out of six:</b> your team scores it, and play goes on where it was.",
);
export const mistakeMayBeVoid = message(
  "<b>Any mistake:</b> the other team scores it if they had one of the cards. If you only mixed up your teammates, nobody does.",
);
export const mistake = message(
  "<b>Any mistake:</b> the other team scores it, even if you only mixed up your teammates.",
);
export const revealed = message(
  "Right or wrong, everyone learns where the cards were,<ours/> and all six are put away.",
);
export const keepsTurn = message("In this game a wrong claim does not cost the turn.");
export const losesTurn = message(
  "A wrong claim during your team's turn also hands the turn to the last opponent who had it, skipping any whose hand is empty.<ours/> If that leaves no one, the next opponent round the table with cards gets it.<ours/> If they are all empty-handed, your team keeps it.<ours/>",
);
export const runningOut = message("Running out<ours/>");
export const noCards = message(
  "With the turn but no cards, claim or pick a teammate with cards to play on. If your whole team is out, pick an opponent.",
);
export const nothingToAsk = message(
  "With cards but nothing to ask for, or nobody to ask, you have to claim.",
);
export const endsAtLast = message("The last claim ends the game.");
export const endsEarly = message(
  "This game stops as soon as one team cannot be caught, or at the last claim.",
);
export const winner = message("The team with more half-suits wins, and level teams draw.");
export const memoryHeading = message("The memory game");
export const memory = message(
  "The log shows the asks since your own last move, and always the newest one. Older asks come back only when the game is over. There is no notebook, and bots are shown no more than you are.",
);
export const secretsHeading = message("No secrets between teammates");
export const noSecrets = message(
  "Do not show your hand, share notes or message your team on the side. You may agree what an ask will mean, but <b>every such agreement is public</b>: the other team must be told it too.",
);
export const bots = message(
  "Bots never see a teammate's hand. The easy and medium ones have one habit to declare: with no card left to win, they miss on purpose to show a card that they lack. They pick that card at random, so read nothing into the order.",
);
export const tipsHeading = message("Six ways to play better");
export const conventionsHeading = message("What the strong bot's asks mean");
export const conventions = message(
  "What a team's asks mean must be public, so here is what the strong bot's do. It reads your asks the same way, and soon stops if you play otherwise. You need not learn this.",
);
