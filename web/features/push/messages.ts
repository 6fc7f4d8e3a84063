import { message } from "../../../shared/wording/message.ts";

export const noService = message("This browser could not set up notifications. Try again later.");
export const notAllowed = message(
  "Notifications are not allowed. You can allow them in this site's settings.",
);
