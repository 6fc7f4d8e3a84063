import { message } from "../../../shared/wording/message.ts";

export const sendTest = message("Send a test");
export const accepted = message("Last sent {ago}: {service} accepted it.");
export const addressGone = message("Last sent {ago}: {service} no longer knows this address.");
export const notAllowed = message(
  "Last sent {ago}: {service} is no longer allowed on this server.",
);
export const refused = message("Last sent {ago}: {service} refused it (error {status}).");
export const unanswered = message(
  "Last sent {ago}: {service} did not answer. News of a game is sent again by itself.",
);
export const busy = message(
  "Last sent {ago}: {service} was busy (error {status}). News of a game is sent again by itself.",
);
export const nothingSent = message("Nothing has been sent yet.");
export const discord = message("Discord");
export const slack = message("Slack");
export const ntfy = message("ntfy");
export const webhookOn = message("On, to {service} at {host}.");
export const webhookFailing = message("Not getting through to {service} at {host}.");
export const ntfyUnreliable = message(
  "ntfy.sh often turns away messages from sites hosted on Cloudflare, which share one daily allowance. Discord, Slack and your own ntfy server are more reliable.",
);
export const noWebhook = message("None is set up.");
export const webhookStopped = message("Stopped. Remove it, and add a new one.");
export const remove = message("Remove");
export const whereToFind = message("Where to find the address");
export const discordHelp = message(
  "Discord: in a channel's settings, choose Integrations, Webhooks, then Copy Webhook URL.",
);
export const slackHelp = message("Slack: add an incoming webhook to a channel, and copy its URL.");
export const ntfyHelp = message(
  "ntfy: subscribe to a topic that nobody could guess, and use https://ntfy.sh/ followed by its name.",
);
export const address = message("Webhook address");
export const addressPattern = message("https://");
export const whichFormat = message("Which format does it take?");
export const formatHint = message("The address does not say. Choose one, then save again.");
export const saveWebhook = message("Save the webhook");
