import { message } from "../../shared/wording/message.ts";

export const confirmTitle = message("Confirm your address");
export const confirmLead = message(
  "Longline will write to you when it is your move. If you did not ask for this, just close the page.",
);
export const confirm = message("Confirm this address");
export const confirmed = message(
  "{address} is confirmed. Your turns will come there, and you can sign in with it.",
);
export const unsubscribeTitle = message("Stop these emails");
export const unsubscribeLead = message(
  "Longline will send no more email about your games. The games go on, and you can still sign in with your address.",
);
export const unsubscribe = message("Unsubscribe");
export const unsubscribed = message(
  "You are unsubscribed. You can turn email on again, or choose one a day, in Settings.",
);
export const incomplete = message("This link is incomplete. Open it from the email again.");
export const yourGames = message("Go to your games");
export const signIn = message("Sign in on this device");
export const elsewhere = message("You can close this page, and go back to where you play.");
