import { message } from "../../../shared/wording/message.ts";

export const fails = message("Something was changed in this game");
export const mismatch = message("The record does not agree with what was promised at the start.");
export const noProof = message("The record lacks what the check needs.");
export const unproven = message("There is no way to tell whether this game was fair");
export const fair = message("No sign of tampering");
export const followsFromSeed = message(
  "The game began as its sealed shuffle said it would, and no face-down card was swapped.",
);
export const sameHashes = message("That agrees with what this device noted while you played.");
export const noHashes = message(
  "This device has no notes from the game, so it can only check the record against itself.",
);
export const ownRandomness = message(
  "This device helped to shuffle, so the server could not choose the deal.",
);
export const noRandomness = message("This device has no note of helping to shuffle.");
export const serverCouldLook = message(
  "Whoever runs the server could still have looked at the cards.",
);
