import { message } from "../../wording/message.ts";

export const paused = message("The game is paused. Resume it first.");
export const alreadyPaused = message("The game is paused already.");
export const notPaused = message("The game is not paused.");
export const noVote = message("A bot is standing in for you. Take your seat back first.");
export const proposalOpen = message("Another proposal is open. Answer that one first.");
export const proposedLately = message("You proposed that lately. You can ask again in {wait}.");
export const noProposal = message("There is no proposal to answer now.");
export const otherProposal = message("That proposal has closed, and another is open.");
export const notOpponent = message("Only an opponent can be given more time.");
export const noClockRunning = message("Their clock is not running.");
export const deadlineChanged = message("Their deadline has changed meanwhile.");
export const noMoreTime = message("They have been given all the time that one turn allows.");
