import { message } from "../../../../shared/wording/message.ts";

export const heading = message("Trying it again as {name}");
export const back = message("Back to the review");
export const restart = message("Start over");
export const release = message("Play on");
export const notSaved = message("Strong bots play the other seats. Nothing here is saved.");
export const failed = message("The bots could not be loaded. Start over to try again.");
