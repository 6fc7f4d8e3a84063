import { message } from "../../../../shared/wording/message.ts";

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
export const plannedMoves = message("Planned moves");
export const raise = message("Put move {number} earlier");
export const remove = message("Remove move {number}");
export const cardFor = message("Card for move {number}");
export const waitForMe = message("Wait for me to choose a card");
export const play = message("Play {card}");
export const moves = message("Moves");
export const addMoves = message(
  "To add a move, tap it out on the sea while you wait for your turn.",
);
export const movesHint = message(
  "“Then” is for the turn after. “Otherwise” is for the same turn, if the move before it cannot be made. An attack is dropped if its target has changed.",
);
export const places = message("Your next fish go on {circles}.");
