import { message } from "../../wording/message.ts";

export const noRoute = message("{move} was dropped: it is neither a slide nor an attack.");
export const mustAttack = message("{move} was dropped: you must attack.");
export const mustApproach = message(
  "{move} was dropped: you must slide to where a rival could attack you.",
);
export const endsGame = message("{move} was dropped: it would end the game.");
export const noStack = message("{move} was dropped: you have no stack on {circle}.");
export const outOfReach = message("{move} was dropped: {circle} is out of reach.");
export const spent = message(
  "{move} was dropped: you have {card, select, shark {no shark} octopus {no octopus} other {no {card}}} left.",
);
export const nowEmpty = message("{move} was dropped: {circle} now holds no fish.");
export const nowNeutral = message("{move} was dropped: {circle} now holds a neutral fish.");
export const nowYours = message("{move} was dropped: {circle} now holds your stack of {size}.");
export const nowTheirs = message(
  "{move} was dropped: {circle} now holds {name}'s stack of {size}.",
);
export const lack = message(
  "{card, select, shark {no shark} octopus {no octopus} other {no {card}}}",
);
export const noDefence = message("You had {lacks} left to defend with.");
