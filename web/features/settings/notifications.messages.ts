import { message } from "../../../shared/wording/message.ts";

export const turns = message("Your move", "a kind of notification");
export const turnsHint = message("A game is waiting for you.");
export const reminders = message("Reminders");
export const remindersHint = message("Your time is running out, or your seat is at stake.");
export const nudges = message("Nudges");
export const nudgesHint = message("Another player asks you to move.");
export const games = message("Games");
export const gamesHint = message("Starts, results and rematches.");
export const chat = message("Chat");
export const chatHint = message("Someone writes at your table.");
export const kinds = message("What to hear about");
export const noKinds = message("Nothing. You will not hear when it is your move.");
export const allKinds = message("Everything, on every device and webhook.");
export const someKinds = message("{count} of {all} kinds, on every device and webhook.");
export const pushOn = message("On for this device.");
export const pushFailing = message("Not getting through to this device.");
export const failingHint = message(
  "Send a test. If that fails too, turn notifications off and on again, or set up a webhook.",
);
export const pushOff = message("Off for this device.");
export const pushBlocked = message("Blocked by this browser.");
export const pushUnsupported = message("Not available in this browser.");
export const pushNeedsInstall = message("Add Longline to the Home Screen first.");
export const notifications = message("Notifications");
export const testHint = message(
  "If a test does not appear, check that this device lets the browser show notifications, and that Do Not Disturb is off.",
);
export const sendTest = message("Send a test");
export const turnOff = message("Turn off");
export const whyPush = message(
  "Moves can be days apart, so let Longline tell you when it is yours.",
);
export const turnOn = message("Turn on notifications");
export const howToUnblock = message(
  "Open this site's settings, from the icon beside its address, and allow notifications. For an installed app, allow them in the device's own settings. Then come back here.",
);
export const whyUnsupported = message(
  "Private windows and the browsers inside chat apps usually have none. Use another browser, or set up a webhook to hear through Discord, Slack or ntfy.",
);
export const whyInstall = message(
  "An iPhone or iPad gives notifications only to apps on its Home Screen.",
);
export const installStep = message("In Safari, tap Share, then Add to Home Screen.");
export const openStep = message("Open Longline from there.");
export const turnOnStep = message("Turn on notifications in the app's settings.");
export const pushService = message("this browser's push service");
export const webhook = message("Webhook");
export const aboutWebhooks = message(
  "Get your notifications in Discord, Slack or ntfy, with or without this browser's own.",
);
export const choosePrivate = message(
  "Choose a private channel: whoever reads it sees your notifications.",
);
