import { message } from "../../../shared/wording/message.ts";

export const chart = message("The score after each move");
export const instead = message("Instead, for {name}:");
export const noMoves = message("No moves were made.");
export const moves = message("Moves");
export const working = message("Looking through the game…");
export const failed = message("The analysis stopped short. Load the page again to retry.");
export const noTurningPoints = message("This game had no turning points.");
export const turningPoints = message("Turning points");
export const share = message("Share");
export const about = message("About this game");
export const alternative = message("{choice}: <b>{result}</b>");
export const better = message("(better).");
export const same = message("(same).");
export const worse = message("(worse).");
export const findTurningPoints = message("Find the turning points");
export const retry = message("Try it again");
export const retryMove = message("Try it again: move {move}");
