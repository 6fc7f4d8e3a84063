import { message } from "../../../shared/wording/message.ts";

export const title = message("Review · {game}");
export const heading = message("Review of {game}");
export const asSeenBy = message("As {name} saw it");
export const closeRecord = message("Close the record");
export const backToTable = message("Back to the table");
export const asYouSawIt = message("Looking back, as you saw it");
export const pointOfView = message("Point of view");
export const allHands = message("All hands");
export const analysis = message("Analysis");
export const everyHand = message("Every hand");
export const noCards = message("No cards");
export const startLabel = message("Start:");
export const stepLabel = message("{step} of {count}:");
export const aboutToBegin = message("The game is about to begin.");
export const moveOnShow = message("Move on show");
export const first = message("First position");
export const previous = message("Previous move");
export const pause = message("Pause");
export const play = message("Play", "a replay");
export const next = message("Next move");
export const last = message("Last position");
export const move = message("Move", "of a game");
export const needsNewerApp = message("This game needs a newer version of the app.");

export const tooSoon = message("Too soon for a review");
