import { message } from "../../../shared/wording/message.ts";

export const nudgeText = message("{name}, your turn");
export const nudgeNotSent = message("The nudge was not sent.");
export const nudgeByHand = message("No notification can reach {name}. Send them this link: {link}");
export const nudgeCopied = message(
  "No notification can reach {name}. A message with the link is copied for you to send.",
);
export const nudged = message("You nudged {name}.");
export const nudgeSeat = message("Nudge {name}");
export const nudge = message("Nudge");
export const notify = message("Notify");
export const pushTitle = message("Hear when it is your move");
export const fixAlerts = message("Fix alerts");
