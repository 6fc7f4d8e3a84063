import { message } from "../../../shared/wording/message.ts";

export const jack = message("jack");
export const queen = message("queen");
export const king = message("king");
export const ace = message("ace");
export const spokenCard = message(
  "{suit, select, C {{rank} of clubs} D {{rank} of diamonds} H {{rank} of hearts} other {{rank} of spades}}",
);
export const redShort = message("Red", "on a card's face");
export const blackShort = message("Blk");
export const height = message("{height, select, low {Low} high {High} other {Eights}}");
export const heightShort = message("{height, select, low {Lo} other {Hi}}");
export const eightsShort = message("8");
export const halfSuit = message("Half-suit");
export const certainHolder = message("{name} is certain to hold the {card}");
export const fold = message("{half}: you hold {cards}");
export const emptyButMayClaim = message(
  "You have no cards left. You can still claim for your team.",
);
export const empty = message("You have no cards left.");
export const place = message("{held, select, true {{card}, in your hand} other {{card}, missing}}");
export const onlyClaims = message("There is nothing left to ask for. Claim a half-suit.");
export const firstPickCard = message("First pick the card that you want.");
export const mayClaim = message("You may claim at any time.");
export const pickOpponent = message("Pick an opponent to ask for the {card}.");
export const confirmPass = message("Pass the turn to {name}?");
export const confirmAsk = message(
  "Ask {name} for the {card}? {certain, select, true {They are certain to have it.} other {A miss gives them the turn.}}",
);
export const pickHeir = message("Pick a player to pass the turn to.");
export const pickCard = message("Pick the card that you want.");
export const mustClaim = message("You have nothing to ask for, so claim.");
export const claiming = message("Claiming the {half}…");
export const passing = message("Passing the turn to {name}…");
export const asking = message("Asking {name} for the {card}…");
export const team = message("Team {team}");
export const cards = message("{count, plural, one {# card} other {# cards}}");
export const hasTurn = message("has the turn");
export const certainAsk = message("a certain ask");
export const chance = message("{chance} chance");
export const canBePicked = message("can be picked");
export const table = message("The table");
export const standIn = message("stand-in");
export const resigned = message("resigned");
export const onHoliday = message("on holiday");
export const plannedPlace = message(
  "{suggested, select, true {Suggested ask {order}: the {card}} other {Planned ask {order}: the {card}}}",
);
export const score = message("{first} {firstScore}, {second} {secondScore}. Show the claims");
export const claimsSoFar = message("Claims so far");
export const nothingClaimed = message("Nothing has been claimed yet.");
export const unclaimed = message("Unclaimed: {halves}.");
export const whoHeld = message("Who held each card");
export const yourHand = message("Your hand");
export const certainClaims = message("Certain: the {halves}");
export const claim = message("Claim");
export const notebook = message("Notebook");
export const close = message("Close");
