import { message } from "./wording/message.ts";

export const nobodyWins = message("Nobody wins.");
export const draw = message("{best, plural, =0 {It is a draw.} other {It is a draw, # all.}}");
export const othersDraw = message(
  "{best, plural, =0 {The others draw.} other {The others draw, # all.}}",
);
export const yourTeamWins = message(
  "{scored, select, true {Your team wins, {best} to {next}.} other {Your team wins.}}",
);
export const teamWins = message(
  "{scored, select, true {Team {team} wins, {best} to {next}.} other {Team {team} wins.}}",
);
export const youWin = message(
  "{scored, select, true {You win, {best} to {next}.} other {You win.}}",
);
export const wins = message(
  "{scored, select, true {{name} wins, {best} to {next}.} other {{name} wins.}}",
);
export const shareWin = message(
  "{scored, select, true {{names} share the win, {best} to {next}.} other {{names} share the win.}}",
);
export const youFirstInList = message("You", "in a list");
export const youLaterInList = message("you");
