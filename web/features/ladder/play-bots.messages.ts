import { message } from "../../../shared/wording/message.ts";

export const playBots = message(
  "{level, select, easy {Play easy bots} medium {Play medium bots} strong {Play strong bots} other {Play master bots}}",
);
export const askName = message("What shall we call you?");
export const startPlaying = message("Start playing");
export const nameIsAll = message("A name is all you need. There is no password and no email.");
