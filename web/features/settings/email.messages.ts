import { message } from "../../../shared/wording/message.ts";

export const email = message("Email");
export const none = message("No address.");
export const about = message(
  "Get your turns by email when a notification cannot reach you, and a way to sign in if you lose this device. Other players never see the address.",
);
export const turnsOn = message("On, to {address}.");
export const digestOn = message("Once a day, to {address}.");
export const off = message("Off. You can still sign in with {address}.");
export const failing = message("Email is not reaching {address}.");
export const notConfirmed = message("Waiting for you to confirm {address}.");
export const sending = message("Sending a link to {address}…");
export const linkSent = message(
  "Open the link that went to {address}. If it has not come, look among your spam.",
);
export const linkDelayed = message(
  "The link to {address} has not gone yet. Longline keeps trying.",
);
export const linkRefused = message("The link could not be sent to {address}. Check the spelling.");
export const address = message("Email address");
export const newAddress = message("New address");
export const sendLink = message("Send a link to confirm");
export const changeAddress = message("Change the address");
export const cancel = message("Cancel");
export const remove = message("Remove the address");
export const askToRemove = message("Remove your address?");
export const removalWarning = message(
  "You will get no more email at {address}, and cannot sign in with it.",
);
export const tryAgain = message("Try it again", "a failed mail");
export const when = message("When to write");
export const turns = message("Each turn");
export const digest = message("Daily");
export const never = message("Never");
export const turnsHint = message(
  "When no notification reached you, or you have not looked within an hour. Never while you sleep or are on holiday.",
);
export const digestHint = message(
  "One email as your sleep hours end, or else at 8 in the morning. A clock of a day or less may run out first.",
);
export const neverHint = message("Only the links to sign in that you ask for.");
export const mailServer = message("the mail server");
