import { message } from "../../shared/wording/message.ts";

export const someNews = message("There is news in one of your games.");
export const moveNotPlayed = message("Your move was not played");
