import { message } from "../../../shared/wording/message.ts";

export const result = message("Result");
export const winner = message("Winner");
export const resigned = message("resigned");
export const play = message("Play this game");
export const goToRematch = message("Go to the rematch");
export const joinRematch = message("Join the rematch");
export const rematch = message("Rematch");
export const review = message("Review");
export const saveRecord = message("Save the record");
