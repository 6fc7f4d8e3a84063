import { message } from "../../shared/wording/message.ts";

export const title = message("How to play {game}");
export const noTable = message("That table could not be loaded, so these are the usual rules.");
export const badOptions = message("Those options could not be read, so these are the usual rules.");
export const ratherLearn = message("Rather learn by playing?");
export const learn = message("Learn in two minutes");
export const atTable = message("At this table");
export const chosen = message("The options you chose");
export const usual = message("The usual options");
export const back = message("Back to the game");
export const play = message("Play with friends");
export const takingBack = message("Taking a move back");
export const noTakingBack = message(
  "No move can be taken back, since a move reveals cards. If everyone agrees, you can pause a game or call it off: look under Players.",
);
