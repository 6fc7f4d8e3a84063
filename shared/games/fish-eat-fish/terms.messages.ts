import { message } from "../../wording/message.ts";

export const openSea = message("Open sea");
export const openSeaSummary = message(
  "Two sharks each, stacks grow without limit, and you attack when you like.",
);
export const boxed = message("Classic");
export const boxedSummary = message(
  "Like the published game: one shark, stacks of up to 5, and you attack if you can.",
);
export const sharks = message(
  "{sharks, plural, one {Each hand has one shark.} other {Each hand has two sharks.}}",
);
export const noLimit = message("Stacks grow without limit.");
export const stackLimit = message(
  "A stack holds {limit} fish, and any more are set aside and still score.",
);
export const attackCompulsory = message("You must attack if you can.");
export const attackOptional = message("You never have to attack.");
export const placedByHand = message("Players place their own fish.");
export const placedAtRandom = message("Fish are placed at random.");
