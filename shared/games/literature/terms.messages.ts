import { message } from "../../wording/message.ts";

export const standard = message("Standard");
export const standardSummary = message(
  "Anyone may claim at any time, and every ask stays on record.",
);
export const memory = message("Memory");
export const memorySummary = message(
  "You see only the asks since your last move, and get no notebook.",
);
export const forgiving = message("Forgiving");
export const forgivingSummary = message(
  "Claim on your own turn. If you only mix up your teammates, nobody scores.",
);
export const jokers = message("Jokers");
export const jokersSummary = message(
  "The 8s and two jokers make a ninth half-suit, to break ties.",
);
export const withoutEights = message("48 cards, without the 8s.");
export const withoutSevens = message("48 cards, without the 7s. Aces are low.");
export const withJokers = message("54 cards: the 8s and two jokers are a ninth half-suit.");
export const claimAnyTime = message("Anyone may claim at any time.");
export const claimOwnTurn = message("You claim only on your own turn.");
export const mixUpIsVoid = message(
  "A wrong claim scores for nobody if your team held all six cards.",
);
export const mixUpScores = message("A wrong claim scores for the other team.");
export const losesTurn = message("A wrong claim costs your team the turn.");
export const keepsTurn = message("A wrong claim keeps the turn.");
export const playedOut = message("Every half-suit is played out.");
export const endsEarly = message("The game ends once a team cannot be caught.");
export const fullLog = message("Every ask stays in the log.");
export const recentLog = message("You see only the asks since your last move.");
export const notebook = message("Everyone has a notebook.");
export const factsNotebook = message("The notebook records the facts, and works nothing out.");
export const noNotebook = message("There is no notebook.");
