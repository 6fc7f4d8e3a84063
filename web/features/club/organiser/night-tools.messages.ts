import { message } from "../../../../shared/wording/message.ts";

export const about = message(
  "Set a time to play live. Members are reminded an hour before, and those who come are seated.",
);
export const start = message("Date and time in {city}");
export const repeats = message("How often");
export const once = message("Once");
export const weekly = message("Every week");
export const pace = message("Time for each move");
export const plan = message("Set the game night");
export const planned = message("Game night is set.");
export const cancel = message("Cancel game night");
export const cancelTitle = message("Cancel game night?");
export const cancelMeans = message(
  "Games that have begun go on. Members must take it out of their own calendars.",
);
export const yesCancel = message("Yes, cancel it");
