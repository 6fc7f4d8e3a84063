import { message } from "../../../shared/wording/message.ts";

export const title = message("Results and people");
export const results = message("Your results");
export const noResults = message("Finish a game, and it is counted here.");
export const won = message("Won");
export const drawn = message("Drawn", "a count of games");
export const lost = message("Lost");
export const againstPeople = message("Against people");
export const againstBots = message("Against bots");

export const people = message("People you know");
export const nobody = message(
  "Those you play with appear here, and you can then invite them from any lobby with a tap.",
);
export const peopleHint = message("To invite someone, start a game and tap their name.");
export const against = message("You against them");
export const together = message("Together");
export const togetherAgainstBots = message("Together against bots");
export const noGameYet = message("No result together yet.");

export const blocked = message("Blocked");
export const blockedHint = message("Their invitations do not reach you. They have not been told.");
export const unblock = message("Unblock");
export const unblockName = message("Unblock {name}");
export const unblocked = message("{name} can invite you again.");
