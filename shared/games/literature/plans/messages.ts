import { message } from "../../../wording/message.ts";

export const needsNotebook = message(
  "At this table the working out is up to you, so a plan cannot find cards for you.",
);
export const passToTeammate = message("Plan to pass the turn to a teammate who has cards.");
export const askRefused = message("The ask for the {card}: {why}");
export const claimDoesNotFit = message(
  "The claim does not match the cards that you will hold after your asks. Change it or remove it.",
);
export const canClaim = message("You can claim the {halves} for certain.");
