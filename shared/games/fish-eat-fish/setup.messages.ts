import { message } from "../../wording/message.ts";

export const badSharks = message("A hand has 1 or 2 sharks.");
export const badLimit = message("The stack limit is 5 or null.");
export const badMustAttack = message("mustAttack is true or false.");
export const badSetup = message('Set-up is "place" or "random".');
export const badOptions = message("The options are sharks, stackLimit, mustAttack and setup.");
export const badSeats = message("Fish Eat Fish is for 2 to 5 players.");
export const badFirst = message("The first player must be a seat from 0 to {last}.");
export const badCircle = message("Stacks must stand on the circles a1 to e5.");
export const badOwner = message("The stack on {circle} belongs to no seat at this table.");
export const badSize = message("The stack on {circle} must hold 1 fish or more, up to {most}.");
export const firstHasNoStack = message("The first player must have a stack.");
export const badHands = message("There must be {seats} hands, one for each seat.");
export const handTooLarge = message("A hand holds at most {handSize} cards.");
export const badCard = message("Cards are {cards}.");
export const noCards = message("A player with fish in play must have a card.");
