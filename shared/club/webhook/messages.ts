import { message } from "../../wording/message.ts";

export const started = message("A game has started: {names}.");
export const startedInTeams = message("A game has started: {one} against {other}.");
export const won = message("{winners} beat {losers}.");
export const drawn = message("{names} drew.");
export const noWinner = message("A game ended with no winner: {names}.");
export const standings = message("Standings in season {n}:");
export const standing = message("{place} · {name} · won {won} of {played}");
export const andMore = message("{count, plural, one {and # more} other {and # more}}");
export const seasonWon = message(
  "Season {n} is over. {count, plural, one {The champion is {names}.} other {The champions are {names}.}}",
);
export const seasonOver = message("Season {n} is over.");
export const holdUp = message("A game is waiting for {name}, who has {left} left to move.");
export const nightSoon = message("Game night begins in {wait}. Open the club to take a seat.");
export const test = message("This is a test. The club's games and standings will be posted here.");
export const noWebhook = message("This club has no webhook. Set one up first.");
