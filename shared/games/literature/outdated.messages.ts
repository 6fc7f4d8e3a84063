import { message } from "../../wording/message.ts";

export const movedOn = message("The game has moved on. Look at the table again before you choose.");
export const justClaimed = message("The {half} have just been claimed. This cost you nothing.");
export const askedAgain = message(
  "There has been another ask in the {half}. Check your claim; this cost you nothing.",
);
