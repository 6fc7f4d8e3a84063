import { message } from "../../../shared/wording/message.ts";

export const teams = message("Teams");
export const swapHint = message("Tap a player, and then one on the other team, to swap them.");
export const start = message("Start the rematch");
