import { message } from "../../../../shared/wording/message.ts";

export const slide = message(
  "{link, select, then {Then slide} otherwise {Otherwise slide} other {Slide}} from {from} to {to}",
);
export const eat = message(
  "{link, select, then {Then eat} otherwise {Otherwise eat} other {Eat}} the fish on {to} from {from}",
);
export const attack = message(
  "{link, select, then {Then attack} otherwise {Otherwise attack} other {Attack}} {name} on {to} from {from}",
);
export const armed = message("{move} with {card}");
export const place = message("{index, plural, =0 {Place} other {Then place}} a fish on {at}");
export const placeRest = message("Place the rest for me");
export const defend = message("{index, plural, =0 {Defend} other {Then defend}} with {card}");
export const sentence = message("{words}.");
export const full = message("Your plan is full.");
export const allPlaced = message("You have no more fish to place.");
export const suggested = message("Suggested plan, or tap out your own:");
export const accept = message("Use this plan");
export const pickStack = message("Pick one of your stacks to plan ahead.");
export const pickPlace = message("Pick a circle for your next fish.");
export const pickThen = message("Pick a stack for the turn after.");
export const pickOtherwise = message("Pick a stack, in case the last move cannot be made.");
export const pickDefence = message("Pick its move, or a card to meet the next attack on you.");
export const pickAttack = message("Pick a card for this attack.");
export const later = message("Ask me at the time");
export const saving = message("Saving…");
export const saved = message("Saved.");
export const notSaved = message("That was not saved.");
export const next = message("Your next planned move");
export const thenLink = message("Then");
export const otherwise = message("Otherwise");
export const or = message("or {turn}");
export const yourPlan = message("Your plan");
export const remove = message("Remove: {words}");
export const threatened = message("under threat");
export const planCards = message("Cards to plan with");
