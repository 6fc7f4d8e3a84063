import { message } from "../../../wording/message.ts";

export const pass = message("Dropped your pass to {name}, who has no cards.");
export const askHeld = message("Skipped asking {name} for the {card}: you hold it.");
export const askWithoutBase = message(
  "Skipped asking {name} for the {card}: you have no card of its half-suit left.",
);
export const askOfEmptyHand = message("Skipped asking {name} for the {card}: {name} has no cards.");
export const askSureToMiss = message("Skipped asking {name} for the {card}: it was sure to miss.");
export const claimTaken = message("Dropped your claim of the {half}: they have been claimed.");
export const claimWrong = message("Dropped your claim of the {half}: it can no longer be right.");
export const claimMissed = message(
  "Dropped your claim of the {half}: your ask for the {card} missed.",
);
export const claimNotGot = message("Dropped your claim of the {half}: you did not get the {card}.");
