import { message } from "../../../../shared/wording/message.ts";

export const winningMove = message("The winning move");
export const winningMoveBlurb = message(
  "The last contest is near. Find the one move that wins whatever your rival plays.",
);
