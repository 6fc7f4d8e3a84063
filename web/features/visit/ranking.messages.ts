import { message } from "../../../shared/wording/message.ts";

export const calledOff = message("The game was called off.");
export const abandoned = message("The game was abandoned.");
export const moveLimit = message("The game reached its move limit.");
export const over = message("The game is over.");
export const you = message("You");
