import { message } from "../../../shared/wording/message.ts";

export const deck = message("Deck");
export const deckHint = message("Jokers join the 8s as a ninth half-suit.");
export const noEights = message("No 8s");
export const noSevens = message("No 7s");
export const jokers = message("With jokers");
export const claiming = message("Claiming");
export const anyTime = message("At any time");
export const ownTurn = message("On your turn");
export const mixUp = message("A mix-up scores for");
export const mixUpHint = message("Your team held all six cards, but you named a wrong holder.");
export const otherTeam = message("The other team");
export const nobody = message("Nobody");
export const wrongClaim = message("A wrong claim");
export const losesTurn = message("Loses the turn");
export const keepsTurn = message("Keeps it");
export const playUntil = message("Play until");
export const playUntilHint = message("A game is decided once a team cannot be caught.");
export const allClaimed = message("All is claimed");
export const decided = message("It is decided");
export const log = message("The log keeps");
export const logHint = message(
  "With only the asks since your last move, the rest is up to your memory.",
);
export const everyAsk = message("Every ask");
export const recentAsks = message("Recent asks");
export const notebook = message("Notebook");
export const notebookHint = message(
  "It works out who holds what, with odds. With facts only, it records what the asks showed, and the working out is yours.",
);
export const on = message("On");
export const factsOnly = message("Facts only");
export const off = message("Off");
