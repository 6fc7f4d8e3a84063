import { message } from "../../../shared/wording/message.ts";

export const name = message("Table name (optional)");
export const players = message("Players");
export const rules = message("Rules");
export const ownMix = message("Your own mix of options.");
export const moreOptions = message("More options");
export const pace = message("Pace");
export const live = message("Live");
export const slow = message("Over days");
export const noClock = message("No clock");
export const perMove = message("Time per move");
export const bank = message("Time bank");
export const noBank = message("None");
export const bankHint = message("A reserve for each player, for the moves that take longer.");
