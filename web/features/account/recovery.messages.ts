import { message } from "../../../shared/wording/message.ts";

export const fileText = message(
  "Open this link to get your Longline games back. Keep it to yourself.",
);
export const lookInDownloads = message("Look for {file} in your downloads.");
export const keepItSafe = message(
  "Keep it somewhere that outlasts this device, such as a password manager or an email to yourself. <b>Anyone who has it can play as you.</b>",
);
export const shownOnce = message("It cannot be shown again once you leave this page.");
export const title = message("Your recovery link");
export const label = message("Recovery link");
export const hint = message("It signs you in on any device.");
export const shareText = message("My Longline recovery link");
export const copied = message("Copied. Now paste it somewhere safe.");
export const save = message("Save");
export const showAgain = message("Show my new link");
