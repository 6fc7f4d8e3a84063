import { message } from "../../../shared/wording/message.ts";

export const rematch = message("Rematch");
export const rematchKept = message(
  "Your seat is kept for you, with the same rules and pace as last time.",
);
export const rematchOnNewTerms = message(
  "Your seat is kept for you. The rules, pace or seats have changed, so look below first.",
);
export const acceptRematch = message("Accept the rematch");
export const invitation = message("Invitation");
export const seatKept = message("A seat is kept for you.");
export const accept = message("Accept the invitation");
