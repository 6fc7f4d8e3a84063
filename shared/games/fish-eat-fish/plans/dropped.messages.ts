import { message } from "../../../wording/message.ts";

export const skipped = message(
  "{kind, select, attack {Skipped your attack on {to}.} other {Skipped your slide to {to}.}}",
);
export const noRoute = message("Skipped a move that was neither a slide nor an attack.");
export const mustAttack = message("You must attack.");
export const mustApproach = message("You must slide to where a rival could attack you.");
export const endsGame = message("It would end the game.");
export const noStack = message("You have no stack on {circle}.");
export const outOfReach = message("It is out of reach.");
export const spent = message(
  "You have {card, select, shark {no shark} octopus {no octopus} other {no {card}}} left.",
);
export const nowEmpty = message("No fish is there now.");
export const nowNeutral = message("A neutral fish is there now.");
export const nowYours = message("Your stack of {size} is there now.");
export const nowTheirs = message("{name}'s stack of {size} is there now.");
export const noRoom = message("Your fish was not placed on {at}: it is taken, or beside your own.");
export const lack = message(
  "{card, select, shark {no shark} octopus {no octopus} other {no {card}}}",
);
export const noDefence = message("You had {lacks} left to defend with.");
