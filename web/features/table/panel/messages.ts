import { message } from "../../../../shared/wording/message.ts";

export const chatUnread = message("Chat ({count})");
export const log = message("Log");
export const planPlays = message("Plan ✓");
export const planWaits = message("Plan …");
export const plan = message("Plan");
export const chat = message("Chat");
export const notes = message("Notes");
export const players = message("Players");
export const rules = message("Rules");

export const about = message("About this game");
export const nothingToPlan = message("You have no more moves to plan in this game.");
export const showing = message("Showing {shown} of {count}");
export const noMoves = message("No moves yet. Each one will be told here.");
export const stepThrough = message("Step through the game");
export const moves = message("Moves");
export const leftHere = message("You left here");
export const noMatch = message("No move matches.");
export const all = message("All");
export const player = message("Player");
export const everyone = message("Everyone");
