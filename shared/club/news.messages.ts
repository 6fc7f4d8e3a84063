import { message } from "../wording/message.ts";

export const night = message("Game night begins at {when}. Open the club to be seated.");
export const nightOff = message("The game night at {when} is off.");
export const seasonWon = message("The season is over, and you are its champion.");
export const seasonOver = message("The season is over. See the final standings.");
export const removed = message("An organiser has removed you from this club.");
export const closed = message("This club has closed.");
