import { message } from "../../../shared/wording/message.ts";

export const saved = message("Your plan is saved.");
export const noPlan = message("You have no plan.");
export const playsAtOnce = message(
  "Not saved. The game is waiting for you, so saving plays at once.",
);
export const savedStillPlays = message(
  "Not saved. Your saved plan still plays until you save this one.",
);
export const unsaved = message("Not saved. Nothing is played until you save.");
export const noFish = message("You have no fish left to plan for.");
export const intro = message("Only you can see your plan. It plays for you while you are away.");
export const placeRest = message("Place the rest for me");
export const placeRestHint = message(
  "Your fish go where they have room to feed. You can plan moves once all are placed.",
);
export const clear = message("Clear plan");
export const save = message("Save plan");
export const pickDefence = message(
  "Pick a card for each attack on you, or the game will wait for you.",
);
export const inOrder = message("{first}, then {next}");
export const defenceOrder = message("When attacked, you play {order}.");
export const defence = message("Defence");
export const defenceCards = message("Cards to defend with");
export const defendWith = message("Defend with {card}");
export const undoCard = message("Undo the last card");
export const undo = message("Undo");
export const slide = message(
  "{fallback, select, true {Fallback: Slide from {from} to {to}} other {Slide from {from} to {to}}}",
);
export const eat = message(
  "{fallback, select, true {Fallback: Eat the neutral fish on {to} from {from}} other {Eat the neutral fish on {to} from {from}}}",
);
export const attack = message(
  "{fallback, select, true {Fallback: Attack {name}'s stack of {size} on {to} from {from}} other {Attack {name}'s stack of {size} on {to} from {from}}}",
);
export const plannedMoves = message("Planned moves");
export const raise = message("Put move {number} earlier");
export const remove = message("Remove move {number}");
export const cardFor = message("Card for move {number}");
export const waitForMe = message("Wait for me to choose a card");
export const play = message("Play {card}");
export const full = message("A plan holds up to {most} moves.");
export const pickTarget = message("Pick a dot to slide to, or a ringed fish to attack.");
export const pickFirst = message("Pick one of your stacks to plan a move.");
export const pickNext = message("Pick a stack for the turn after.");
export const pickFallback = message("Pick a stack for a fallback.");
export const moves = message("Moves");
export const sea = message("Your plan of the sea. Arrow keys move between circles.");
export const show = message("Show the sea");
export const ahead = message("If all goes well");
export const now = message("As it is now");
export const movesHint = message(
  "Each turn plays the first move that still works, and drops those before it and its fallbacks. An attack is dropped if its target has changed.",
);
