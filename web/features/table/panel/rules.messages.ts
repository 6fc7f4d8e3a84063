import { message } from "../../../../shared/wording/message.ts";

export const sealExplained = message(
  "{count, plural, =0 {The deal follows from a secret seed.} one {The deal follows from a secret seed and from randomness that # player's browser added.} other {The deal follows from a secret seed and from randomness that # players' browsers added.}} The seed is shown at the end, and this page then checks it against this hash:",
);
export const sealTitle = message("A deal that you can check");
export const howToPlay = message("How to play");
