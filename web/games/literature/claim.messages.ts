import { message } from "../../../shared/wording/message.ts";

export const noTeammate = message("No teammate has any cards");
export const whoHolds = message("Who holds the {card}?");
export const firstPick = message("First pick a half-suit.");
export const send = message(
  "{planned, select, true {Plan to claim the {half}} other {Claim the {half}}}",
);
export const sendUnchosen = message(
  "{planned, select, true {Plan to claim the half-suit} other {Claim the half-suit}}",
);
export const firstCheck = message("First check your claim against what has just happened.");
export const firstCheckGuess = message("First check the claim that you set aside.");
export const nameAllSix = message("Name who holds each of the six cards.");
export const planTitle = message("Plan to claim a half-suit");
export const title = message("Claim a half-suit");
export const certain = message("A claim is certain");
export const howTo = message(
  "Pick a half-suit, then name who in your team holds each card. A dot marks those in your hand.",
);
export const meanwhile = message("<b>Meanwhile: </b>{news}");
export const setAside = message("You set this claim aside earlier.");
export const checked = message("Checked");
export const fillInTitle = message("Name the likeliest holders");
export const fillIn = message("Fill in");
export const costUnlessMixUp = message(
  "If any card is wrong, the other team wins the half-suit, or nobody does if your team held all six.",
);
export const cost = message("If any card is wrong, the other team wins the half-suit.");
export const costsTurn = message("If your team has the turn, it loses that too.");
export const oddsFailed = message("The odds could not be worked out.");
export const opponentHasCard = message("Wrong: an opponent has one of these.");
export const allKnown = message("The notebook knows all six.");
export const chanceAtBest = message("Chance of your best guess: {chance}.");
export const workingOut = message("Working out the odds…");
export const sureWrong = message("Sure to be wrong.");
export const sureRight = message("Certain to be right.");
export const chanceOfRight = message("{chance} chance of being right.");
