import { message } from "../../../../shared/wording/message.ts";

export const task = message(
  "You hold the {cards}. Work out from the asks where the other {half} are, and claim them.",
);
export const wrong = message(
  "Not that one. Whoever asks has a card of the half-suit, but not the one they name. Look again, or follow the hand.",
);
export const right = message("Six out of six! Finish to see the proof.");
