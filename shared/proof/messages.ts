import { message } from "../wording/message.ts";

export const damaged = message("The record's {place} is damaged, or of a newer version.");
export const wrongSeed = message("The seed does not match its published hash.");
export const wrongDeal = message("The deal is not the one that the seed gives.");
export const wrongMove = message("Move {number} is not the one whose hash was published.");
export const otherSeedHash = message("The seed's hash is not the one shown at the time.");
export const otherEntropy = message("The players' randomness is not what was shown at the time.");
export const otherSeal = message("The hash of move {number} is not the one shown at the time.");
export const otherCards = message("The record's cards are not the ones shown at the time.");
