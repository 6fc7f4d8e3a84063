import { message } from "../../shared/wording/message.ts";

export const cancelled = message("This game was cancelled before it began.");
export const needsNewerApp = message("This game needs a newer version of the app.");
