import { message } from "../../wording/message.ts";

export const calendarTitle = message("Game night: {club}");
export const calendarNote = message(
  "Open the club and say that you are there, to be seated: {link}",
);
export const noNight = message("This club has no game night planned.");
export const nightChanged = message(
  "Another organiser has changed the game night. Look at it again before you change it.",
);
export const nightPast = message("That time has passed. Choose a later one.");
export const nightFar = message("Choose a time within the next {days} days.");
export const notOpen = message(
  "Game night has not opened. Come back {minutes} minutes before it begins.",
);
export const notBegun = message("Bots can fill seats once game night has begun.");
export const notPresent = message("Say that you are here first.");
