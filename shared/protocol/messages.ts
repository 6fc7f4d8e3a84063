import { message } from "../wording/message.ts";

export const noName = message("Type a name.");
export const invisibleName = message("Type a name with at least one visible character.");
export const emptyChat = message("Type something to send.");
export const longText = message("Keep it to {count} characters.");
export const badLanguage = message("Give a language like en or pt-BR.");
export const shortPace = message("A move needs at least 10 seconds.");
export const longPace = message("A move may take at most 14 days.");
export const badBank = message("A time bank holds from 10 seconds to 28 days.");
export const badEntropy = message("Give entropy as up to 64 hexadecimal digits.");
export const badTime = message("Write a time like 23:00.");
export const badLocalTime = message("Give a date and time like 2027-01-08T19:30.");
export const badNightPace = message(
  "A game night is played live: allow 10 seconds to 15 minutes a move.",
);
export const badZone = message("Give a time zone like Europe/Paris.");
export const longSleep = message("Sleep hours last at most 10 hours.");
export const badPushKey = message("This is not a push key.");
export const partialWebhook = message("Paste the webhook's whole address.");
export const notJson = message("That is not valid JSON.");
export const notAnObject = message("Send a JSON object.");
export const deepJson = message("Nest JSON at most {depth} deep.");
export const longName = message("Choose a name of at most {count} characters.");
export const badEndpoint = message("This is not a push service's address.");
export const longWebhook = message("That is too long to be a webhook's address. Copy it again.");
export const unknownField = message('"{field}" is not known here. Leave it out.');
export const missingField = message('"{field}" is missing.');
export const longField = message('"{field}" is too long.');
export const unexpectedField = message('"{field}" is not valid: expected {expected}.');
export const invalidField = message('"{field}" is not valid.');
export const badEmail = message("Type one email address, like ana@example.org.");
