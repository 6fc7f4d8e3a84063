import { message } from "../../../shared/wording/message.ts";

export const fails = message("The deal fails its check");
export const noProof = message("The record carries no proof.");
export const unproven = message("The deal cannot be checked");
export const fair = message("The deal checks out");
export const followsFromSeed = message(
  "The deal follows from the seed, and every face-down card matches its hash.",
);
export const sameHashes = message("The hashes are the ones that this browser saw at the time.");
export const noHashes = message(
  "This browser holds no hashes from the time of the game, so it has none to compare.",
);
export const ownRandomness = message("This browser's own randomness went into the deal.");
export const noRandomness = message("This browser holds no note of adding randomness to the deal.");
export const serverCouldLook = message(
  "Whoever runs the server could still have looked at the cards.",
);
