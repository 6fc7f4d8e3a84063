import { message } from "../wording/message.ts";

export const givenTwice = message("The record gives {key} twice. Keep one.");
export const tooDeep = message("The record's brackets are nested too deeply.");
export const newerRules = message(
  "The record follows newer rules (version {version}). Update Longline.",
);
export const wrongSeats = message(
  "In the record, {place} is {seats}, but {title} takes one of {counts}.",
);
export const noResigner = message("In the record, {place} must say who resigned.");
export const noSuchSeat = message("In the record, {place} must be from 0 to {last}.");
export const noSuchSeats = message("In the record, {place} must list seats from 0 to {last}.");
export const wrongPart = message("In the record, {place} is wrong. {reason}");
export const unknownField = message("There is no such field.");
export const missingField = message("It is missing.");
export const unexpected = message("It should be {expected}, but is {received}.");
export const notAllowed = message("It cannot be {received}.");
export const noSuchGame = message("There is no game called {game}.");
export const seatsAre = message("This table's seats are 0 to {last}.");
export const moveRefused = message(
  "Move {number}, {notation} by seat {seat}, is refused. {reason}",
);
export const notNumber = message("It should be a number, but is {received}.");
