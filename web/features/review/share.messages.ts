import { message } from "../../../shared/wording/message.ts";

export const linkLabel = message("Link to this move");
export const linkHint = message("This link opens the game at this move.");
export const copied = message("The link is copied.");
export const stillSecret = message(
  "The other hands, the turning points and the record come out when the game is over.",
);
export const saveRecord = message("Save the record");
export const keys = message("Keys: ← and → step, Home and End jump, and Space plays.");
