import { message } from "../../wording/message.ts";

export const ask = message("Ask {name} for the {card}.");
export const proven = message(
  "The play so far proves that {name} has it, so you win it and keep the turn.",
);
export const missSignals = message(
  "{sure, select, true {It is sure to miss, but it signals to your team which of the {half} you hold.} other {It will probably miss, but it signals to your team which of the {half} you hold.}}",
);
export const missIsSafest = message(
  "{sure, select, true {It is sure to miss, but the strong bot sees no safer way to use the turn.} other {It will probably miss, but the strong bot sees no safer way to use the turn.}}",
);
export const chanceOfHit = message("The strong bot puts the chance of a hit at about {chance}.");
export const fishesBack = message("{name} has asked in the {half}, and so had one of them.");
export const alreadyHeld = message("You already hold {held} of the 6 {half}.");
export const completes = message("A hit would probably leave the other team with none of them.");
export const revealsLittle = message(
  "You have asked in this half-suit before, so you give little away.",
);
export const alsoSignals = message("It also signals to your team which of them you hold.");
export const claim = message("Claim the {half}.");
export const allPlaced = message("Your hand and the play so far place all six cards.");
export const guess = message(
  "It is a guess, right about {chance} of the time, but asking has little left to offer.",
);
export const pass = message("Pass the turn to {name}.");
export const bestTeammate = message(
  "You have no cards, and of your team {name} seems to have the most to take.",
);
export const safestOpponent = message(
  "Your team has no cards, and of your opponents {name} seems to have the least to gain.",
);
