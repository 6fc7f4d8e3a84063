import { message } from "../../../../shared/wording/message.ts";

export const listenGill = message(
  "You hold the 9♦, 10♦ and J♦. The asks tell you which high diamond Gill has. Take it.",
);
export const listenGillOtherwise = message(
  "Gill asked for the A♦, so has the queen or the king. The king was Sandy's, so ask Gill for the Q♦.",
);
export const listenRay = message(
  "Right. Ray needed a high diamond too, before he won the king. Take that one.",
);
export const listenRayOtherwise = message(
  "The queen was Gill's and the king Sandy's. So Ray began with the A♦: ask him for it.",
);
export const listenKing = message("One to go, and you saw where it went.");
export const listenKingOtherwise = message("Ray won the K♦ from Sandy, and still has it.");
export const listenDone = message("All six high diamonds, without one guess.");
export const listenAsker = message(
  "Whoever asks has a card of that half-suit, and lacks the one that they name.",
);
export const listenMiss = message("A miss shows that the player who was asked lacks it too.");

export const stickFirst = message(
  "You have cards in five half-suits, and nobody knows which. Begin with your longest: ask Gill for the 5♠.",
);
export const stickFirstOtherwise = message(
  "Low spades are your longest half-suit. This time, ask Gill for the 5♠.",
);
export const stickNext = message(
  "A hit, and now everyone knows that you have low spades. Ask again, without showing them anything new.",
);
export const stickNextOtherwise = message(
  "That would give away a second half-suit. Stay in low spades: ask for the 6♠ or the 7♠.",
);
export const stickDone = message("Hit or miss, your other four half-suits are still a secret.");
export const stickHidden = message(
  "Each half-suit that you ask in tells the other team where to fish.",
);
export const stickLongest = message(
  "Your longest is usually the one to stay in, since it has the fewest cards left to find.",
);

export const drainFirst = message("You need three high clubs. Try Ray for the J♣.");
export const drainFirstOtherwise = message("A fair try. This time, ask Ray for the J♣.");
export const drainNext = message(
  "A hit. Now for the Q♣. One opponent could take your jack back if he has another high club. Ask him.",
);
export const drainNextOtherwise = message(
  "Leave Ray a high club, and he can ask for his jack back. Ask Ray for the Q♣.",
);
export const drainLast = message("Another! Has he any more?");
export const drainLastOtherwise = message("Finish the job: ask Ray for the K♣.");
export const drainDone = message("Ray is drained, and all six are yours to claim.");
export const drainBack = message(
  "An opponent with one card of a half-suit left can ask for every card that they saw you win.",
);
export const drainEmpty = message("With none left, they cannot ask in it at all.");

export const lockOut = message(
  "One opponent can take the 3♦ and 4♦ that you just won. Ask anyone else.",
);
export const lockOutOtherwise = message(
  "Too risky. Ray has a low diamond, so if you miss with him he takes your 3♦ and 4♦. Ask Gill or Finn.",
);
export const lockOutDone = message(
  "Hit or miss, you did not hand Ray the turn. He cannot use what he knows until someone does.",
);
export const lockOutTurn = message(
  "A miss gives the turn to the player whom you asked, so you choose who plays next.",
);
export const lockOutCertain = message(
  "Ask the dangerous one only for a card that you know they have.",
);

export const fishBack = message(
  "Finn asked you for the A♥ and missed. You have high hearts too. Make him regret it.",
);
export const fishBackOtherwise = message(
  "Finn has a high heart, and it is not the ace. You have 9 to jack, so ask him for the Q♥ or the K♥.",
);
export const fishBackDone = message(
  "A hit! He had to have the queen or the king, so your chance was better than even.",
);
export const fishBackShown = message(
  "Someone who misses has shown you a half-suit of theirs, and given you the turn to use it.",
);
export const fishBackNotThat = message("Do not ask for the card that they named: they lack it.");

export const signalStuck = message(
  "Suppose that your team knows it has all the high spades, but nobody can place them. You hold the Q♠, K♠ and A♠.",
);
export const signalAsk = message(
  "Miss on purpose, to tell your team. Ask any opponent for the highest spade that you lack.",
);
export const signalAskOtherwise = message(
  "Go from the top down, and skip those that you hold. The first that you lack is the J♠.",
);
export const signalDone = message(
  "You skipped the ace, king and queen, so Pearl knew that they were yours. She had the rest, and claimed.",
);
export const signalCost = message("A signal costs your turn, which is cheaper than a wrong claim.");
export const signalPublic = message(
  "It works only if your team has agreed on it, and the other team must be told of the agreement.",
);
