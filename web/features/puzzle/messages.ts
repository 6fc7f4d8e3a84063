import { message } from "../../../shared/wording/message.ts";

export const difficulty = message("Difficulty {level} of {of}");
export const right = message("That’s right!");
export const wrong = message("Not this time");
