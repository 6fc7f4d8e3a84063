import { message } from "../../../shared/wording/message.ts";

export const setup = message("Placing the fish");
export const setupHint = message("Placing by hand takes five turns each before the first bite.");
export const byHand = message("By hand");
export const atRandom = message("At random");
export const sharks = message("Sharks in a hand");
export const sharksHint = message("A shark beats any number.");
export const two = message("Two");
export const one = message("One");
export const limit = message("Stack limit");
export const limitHint = message(
  "Fish over the limit are set aside. They score, and can never be lost.",
);
export const noLimit = message("None", "no limit");
export const fiveFish = message("5 fish");
export const attacking = message("Attacking");
export const attackingHint = message("Where it is compulsory, nobody can hide and wait.");
export const optional = message("Optional");
export const compulsory = message("Compulsory");
