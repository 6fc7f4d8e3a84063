import { message } from "../../../shared/wording/message.ts";

export const dailyTitle = message("Daily Fish puzzle");
export const streak = message("Streak");
export const best = message("Best streak");
export const share = message("Share");
export const practise = message("Practise");
export const tomorrow = message(
  "A new puzzle comes at midnight. Monday’s is the easiest of the week.",
);
export const oneAnswer = message(
  "{streak, plural, =0 {You have one answer.} other {One answer, and a streak of # to keep.}}",
);
export const sharedRight = message(
  "Longline’s Fish puzzle, {date} {dots}\nSolved! {streak, plural, one {# day} other {# days}} in a row.",
);
export const sharedWrong = message("Longline’s Fish puzzle, {date} {dots}\nThis one got away.");
export const copied = message("Your result is copied. It gives nothing away.");
export const copyByHand = message("This browser would not copy, so here is your result:");
export const practiceTitle = message("Fish deductions");
export const practiceCaption = message("Practice");
export const practiceNote = message("A right answer brings a harder one.");
export const next = message("Next puzzle");
export const daily = message("Today’s puzzle");
export const allPractice = message("All practice");
