import { message } from "../shared/wording/message.ts";

export const device = message(
  "{kind, select, program {A program} unknown {A browser} other {{browser}}}",
);
export const deviceOn = message(
  "{kind, select, program {A program on {system}} unknown {A browser on {system}} other {{browser} on {system}}}",
);
export const notFound = message("There is nothing at this address.");
export const foreignOrigin = message("Open the game on its own site.");
export const largeBody = message("Send at most {kilobytes} KB.");
export const largeMessage = message("Send JSON text of at most {count} characters.");
export const noSuchGame = message(
  "There is no game at this link. It may be incomplete, or the table may have closed.",
);
export const notSignedIn = message("Type a name to play, or sign in again.");
export const internal = message("Something went wrong on our side. Try again.");
export const updating = message("Longline is being updated. Try again in a few seconds.");
export const quotaSpent = message(
  "This site has used up its free allowance for today. Play resumes at 00:00 UTC, in {wait}. A deadline that passes meanwhile costs nobody a turn.",
);
export const busy = message(
  "One of these accounts is being signed in elsewhere just now. Try again in a moment.",
);
export const rateLimited = message("That is too much at once. Wait a minute, then try again.");
export const notASocket = message("Open this address as a WebSocket.");
export const wrongPasskey = message(
  "That passkey was not accepted. It may have been removed, or taken too long. Try again.",
);
export const wrongLink = message(
  "This recovery link is incomplete, or a newer one has replaced it.",
);
export const wrongCode = message(
  "That code is wrong, used or too old. Check it, or make a new one on your other device.",
);
export const tooManyDevices = message("You have {count} devices. Sign one out first.");
export const tooManyPasskeys = message("You have {count} passkeys. Remove one first.");
export const tooManyGames = message("You have {count} games under way. Finish or leave one first.");
export const noOpenTables = message("This site has no open tables.");
export const alreadySearching = message(
  "You are waiting for another game. Stop waiting for that one first.",
);
export const searchOnHoliday = message("You are on holiday. End it in Settings to find a game.");
export const queueFull = message("{count} people are waiting already. Try again in a minute.");
export const tooManySeats = message(
  "You have sat down at many tables in a short time. Try again in a few minutes.",
);
export const tooManyBlocks = message("You have blocked {count} people. Unblock one first.");
export const tooManyInvitations = message(
  "Several of your invitations have not led to a game. Try again tomorrow, or send the link.",
);
export const stranger = message("That is not someone you have played with.");
export const blockedByYou = message("You have blocked them. Unblock them first.");
export const tooManyExports = message(
  "You have exported many games in a short time. Try again in an hour.",
);
export const tooManySpectators = message(
  "Too many people are watching this game. Try again later.",
);
export const subscriptionGone = message(
  "This subscription has lapsed. Turn notifications on again.",
);
export const noSuchDevice = message("That device is signed out already.");
export const holidayTooLong = message(
  "Days of holiday left this year: {left}. Choose no more than that.",
);
export const notSubscribed = message("Turn these notifications on first.");
export const badEndpoint = message("This browser's push service is not one that this server uses.");
export const badPushKeys = message("The subscription's keys are not valid. Subscribe again.");
export const badWebhookPath = message(
  "That is not a webhook's address. Copy the whole of it again.",
);
export const badWebhookHost = message(
  "Use an https address of a Discord or Slack webhook, or of an ntfy topic.",
);
export const serviceNeeded = message("Say whether this address is Discord, Slack or ntfy.");
export const unknownGame = message("Choose one of: {games}.");
export const notWhole = message('"{name}" must be a whole number.');
export const missingSecrets = message(
  'This site is not set up: it lacks {secrets}. Its operator should run "npm run deploy".',
);
export const badVapidKeys = message(
  "VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY are not a pair of P-256 keys.",
);
export const siteName = message("Longline");
export const testNotification = message(
  "Notifications work. You will hear like this when it is your move.",
);
export const sleepChanged = message(
  "Your sleep hours were changed on another device. Check them, then try again.",
);
export const tooManyClubs = message("You are in {count} clubs already. Leave one first.");
export const botsOnlyPlay = message("A bot's token can only read its games and play in them.");
export const noSuchBot = message("You have no such bot. It may have been deleted.");
export const tooManyBots = message("You can have {count} bots. Delete one first.");
export const botTokenGone = message("That token has been revoked. Make a new one.");
