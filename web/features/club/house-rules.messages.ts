import { message } from "../../../shared/wording/message.ts";

export const seating = message("Who plays when");
export const opensAt = message(
  "A table opens when {seats} are in. Those who have waited longest go first.",
);
export const balanced = message("Teams are balanced by rating, and partners change.");
export const gamesAtOnce = message(
  "A member plays {count, plural, one {one club game} other {up to # club games}} at a time.",
);
export const noBots = message("Bots never fill empty seats.");
export const botsAtOnce = message("Bots fill empty seats at once.");
export const botsAfter = message("Bots fill empty seats once someone has waited {span}.");
export const howToPlay = message("How to play");
