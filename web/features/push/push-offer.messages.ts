import { message } from "../../../shared/wording/message.ts";

export const offer = message(
  "<b>No need to keep watch.</b> Moves can be days apart, so let Longline tell you when it is yours.",
);
export const needsInstall = message(
  "To hear when it is your move, tap Share, then Add to Home Screen, and open Longline from there.",
);
export const nowOn = message("Notifications are on. You will hear when it is your move.");
export const notifications = message("Notifications");
export const turnOn = message("Turn on notifications");
export const blocked = message(
  "Notifications are blocked. To hear when it is your move, allow them in this site's settings.",
);
export const unsupported = message(
  "This browser has no notifications, but Discord, Slack or ntfy can tell you when it is your move.",
);
export const setUpWebhook = message("Set up a webhook");
export const mayMissTurns = message("You may not hear when it is your move.");
export const openSettings = message("Open settings");
export const useEmail = message("Get turns by email instead");
export const needsHttps = message(
  "Plain HTTP allows no notifications, but Discord, Slack or ntfy can tell you when it is your move.",
);
