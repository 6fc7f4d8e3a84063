import { message } from "../../../shared/wording/message.ts";

export const stray = message(
  "Keen! We will get to that in a moment, and nothing is lost. Read on first.",
);
export const watch = message("Watch the table…");
export const title = message("Learn {game}");
export const heading = message("<game>Learn {game}: </game>{topic}");
export const lesson = message("Lesson");
export const part = message("Part {part} of {parts}");
export const skip = message("Skip");
export const coach = message("Coach");
export const finish = message("Finish");
export const next = message("Next");
export const showMe = message("Show me");
export const youCanPlay = message("You can play {game}");
export const tableWaiting = message("Your table is waiting.");
export const noScript = message("Now for someone who has no script.");
export const realGame = message("In a real game");
export const backToTable = message("Back to your table");
export const playWithFriends = message("Play with friends");
export const allRules = message("All the rules");
export const again = message("Start again");
