import { message } from "../../wording/message.ts";

export const beats = message("beats {count}");
export const tiesWith = message("ties with {count}");
export const losesTo = message("loses to {count}");
export const calledOffBy = message("is called off by {count}");
export const play = message("Play {card}.");
export const place = message("Place a fish on {at}.");
export const room = message(
  "{free, plural, one {One circle beside it is free, and whatever stays free fills with neutral fish to eat.} other {# circles beside it are free, and whatever stays free fills with neutral fish to eat.}}",
);
export const bestLeft = message(
  "Of the circles that are left, the strong bot expects the best start from this one.",
);
export const endsGame = message("This slide ends the game, with the scores as they stand.");
export const escapes = message("It gets away from {name}'s stack of {size} on {circle}.");
export const nearsNeutral = message("It brings a neutral fish on {circle} within reach.");
export const nearsRival = message("It brings {name}'s stack of {size} on {circle} within reach.");
export const slide = message("Slide from {from} to {to}.");
export const bides = message("It bides your time, and spends no card.");
export const lookedAhead = message(
  "Looking a few moves ahead, the strong bot finds nothing better.",
);
export const eat = message("Eat the neutral fish on {to} with your stack on {from}.");
export const freeMeal = message("It is one more fish for you, and costs no card.");
export const rivalCouldEat = message("A rival could eat it if you do not.");
export const safeThere = message("No rival can reach you there next move.");
export const bigger = message(
  "Your stack is bigger by {lead}, so their number must top yours by {margin} to win.",
);
export const onlyShark = message("You have a shark, and they have none.");
export const noEscape = message("They have no octopus to escape with.");
export const stake = message("You stake {stake} fish for a chance at {prize}.");
export const attack = message(
  "Attack {name}'s stack of {size} on {circle} with your stack on {from}.",
);
export const level = message("The stacks are level, so cards decide.");
export const odds = message(
  "{count, plural, one {Of {name}'s # card, it {fates}.} other {Of {name}'s # cards, it {fates}.}}",
);
export const keepsSafe = message(
  "It keeps your stack of {size} safe, and whatever they play is spent for nothing.",
);
export const makes = message("It makes {sum}.");
export const savesCards = message("It saves your stronger cards, and may draw out one of theirs.");
export const guess = message(
  "A contest is a guess: the strong bot mixes its good cards, so that it cannot be read.",
);
