import { message } from "../../shared/wording/message.ts";

export const title = message("New game of {game}");
export const introBots = message("Set the table, and play at once.");
export const introFriends = message("Set the table, then share its link.");
export const start = message("Start the game");
export const create = message("Create the game");
export const playWith = message("Play with");
export const friends = message("Friends");
export const bots = message("Bots");
export const playersHint = message("Bots can take any seats that stay free.");
export const when = message("Start", "when to");
export const whenFull = message("When full");
export const whenISay = message("When I say");
export const whenISayHint = message(
  "You can arrange the seats first. We tell you when the table is full.",
);
export const tableRules = message("Your table's rules");
export const howToPlay = message("How to play");
