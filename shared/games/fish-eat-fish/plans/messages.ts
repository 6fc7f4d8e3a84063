import { message } from "../../../wording/message.ts";

export const stillPlacing = message("Moves can be planned once all the fish are placed.");
export const noAttack = message("You have no attack under way. Give the card with a planned move.");
export const badNotation = message('Write a planned move like "a1-a4" or "a1xb4".');
export const slideWithCard = message("{move} is a slide, and a slide takes no card.");
export const noPrey = message("There is no fish on {to} to attack.");
export const cardNotHeld = message(
  "You have {card, select, shark {no shark} octopus {no octopus} other {no {card}}} left. Plan with a card from your hand.",
);
export const cardOverused = message(
  "Your plan plays {card, select, shark {the shark} octopus {the octopus} other {the {card}}} more often than you hold it. A card is good for one contest.",
);
export const badCard = message("Cards are {cards}.");
export const badTarget = message("A target has a seat and a size.");
export const moveTooLong = message("That is too long to be a move.");
export const badMove = message(
  "A planned move has a move, and may have a card, a target and fallback.",
);
export const badCircle = message("Circles run from a1 to e5.");
export const tooManyPlaces = message("A plan holds up to {most} circles to place fish on.");
export const badPlace = message("place is true, or left out.");
export const tooManyMoves = message("A plan holds up to {most} moves.");
export const tooManyDefences = message("A plan holds up to {most} cards to defend with.");
export const badPlan = message("The parts of a plan are places, place, moves, attack and defend.");
