import { message } from "../../../../shared/wording/message.ts";

export const claims = message("Whole claims");
export const claimsBlurb = message("Your team has all six cards. Prove who holds which.");
export const deductions = message("Deductions");
export const deductionsBlurb = message("From a hand and a few asks, who must hold this card?");
export const listen = message("Listen to every ask");
export const stick = message("Stick to one half-suit");
export const drain = message("Drain one opponent");
export const lockOut = message("Lock out the danger");
export const fishBack = message("Fish back");
export const signal = message("Tell your team");
export const tipListen = message(
  "<b>Listen to every ask.</b> Ana asks Ben for the 9♠ and misses. Now you know that Ana has a high spade, and that neither of them has the 9♠.",
);
export const tipStick = message(
  "<b>Stick to one half-suit.</b> Each new one that you ask in tells the other team more about your hand.",
);
export const tipDrain = message(
  "<b>Drain one opponent first.</b> Take all that they have of a half-suit before you move on to the next player.",
);
export const tipLockOut = message(
  "<b>Lock out the dangerous one.</b> If Ben knows where your team's cards are, a miss lets him collect them. Ask him only for a card that you know he has.",
);
export const tipFishBack = message(
  "<b>Fish back.</b> Someone who just missed has shown you a half-suit of theirs. If you are in it too, ask them for it.",
);
export const tipSignal = message(
  "<b>Tell your team by asking from the top down.</b> When your team has all six cards but cannot place them, ask for those that you lack, highest first. You will miss, and your team learns that you hold the ones you skipped.",
);
