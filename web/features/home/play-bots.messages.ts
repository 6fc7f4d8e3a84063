import { message } from "../../../shared/wording/message.ts";

export const playBots = message("Play the bots now");
export const askName = message("What shall we call you?");
export const startPlaying = message("Start playing");
export const nameIsAll = message("A name is all you need. There is no password and no email.");
