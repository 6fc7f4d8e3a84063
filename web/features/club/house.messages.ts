import { message } from "../../../shared/wording/message.ts";

export const foundTitle = message("Start a club");
export const foundIntro = message("One link for your group, and a game always going.");
export const found = message("Start the club");
export const howItWorks = message("How a club works");
export const stepLink = message(
  "Pin its link in your group’s chat. Joining takes a name and a tap.",
);
export const stepIn = message("Members say that they are in for the next game, or always.");
export const stepTable = message(
  "When enough are in, a table starts by itself. You need not be there.",
);
export const stepSeason = message("Every result counts towards the season’s standings.");
export const changeLater = message("You can change all of these choices later.");

export const name = message("Club name");
export const game = message("Game");
export const seatsHint = message("At each table. The club itself can be far larger.");
export const botsAfter = message("Bots fill empty seats after");
export const never = message("Never");
export const neverHint = message("A table waits until enough members are in.");
export const botsHint = message("Counted from when the first member began to wait.");
export const gamesAtOnce = message("Games at once per member");
