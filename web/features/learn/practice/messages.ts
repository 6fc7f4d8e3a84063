import { message } from "../../../../shared/wording/message.ts";

export const title = message("Practice");
export const blurb = message("As much as you like, with no clock. It works offline too.");
export const strategies = message("Strategies, a minute each");
export const solved = message("{count} solved");
export const done = message("Done");
export const leave = message("Leave");
export const asks = message("Asks");
export const asksSoFar = message("The asks so far");
export const toBoard = message("To the board");
export const positionSolved = message("Position {number} is solved.");
export const lessonDone = message("Lesson done.");
export const why = message("Why it is certain");
export const remember = message("To remember");
export const another = message("Another");
export const nextLesson = message("Next: {title}");
export const again = message("Start again");
export const allPractice = message("All practice");
