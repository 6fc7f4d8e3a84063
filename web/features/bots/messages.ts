import { message } from "../../../shared/wording/message.ts";

export const title = message("Your bots");
export const tagline = message("Write a program, and give it a seat at the table.");
export const nobody = message(
  "A bot needs an owner. <start>Start a game</start> first, then come back.",
);

export const newBot = message("New bot");
export const botName = message("Its name");
export const make = message("Make the bot");
export const full = message("You can have {count} bots. Delete one to make another.");

export const connected = message("Connected, and listening for turns.");
export const notConnected = message("Not connected. Its token was made {made}.");
export const noToken = message("It has no token, so it cannot play.");
export const tokenLabel = message("The token of {name}");
export const tokenHint = message("Copy its token now: it is not shown again. Keep it secret.");
export const copy = message("Copy token");
export const copied = message("The token is copied.");
export const cannotCopy = message(
  "This browser would not copy. The token is selected, so you can copy it yourself.",
);

export const newToken = message("New token");
export const askToReplace = message("Replace the token of {name}?");
export const replace = message("Replace it");
export const replacing = message("The old token stops working at once. The bot keeps its seats.");
export const revoke = message("Revoke");
export const askToRevoke = message("Revoke the token of {name}?");
export const revokeIt = message("Revoke it");
export const revoking = message(
  "It cannot move until you make a new token, and its clocks keep running.",
);
export const remove = message("Delete");
export const askToDelete = message("Delete {name}?");
export const deleteIt = message("Delete for good");
export const deleting = message(
  "The site’s own bots take its seats, and its name is removed from its games.",
);

export const howItWorks = message("How it works");
export const stepToken = message(
  "Make a bot, and give its token to your program. The token can only play.",
);
export const stepListen = message(
  "Your program opens <code>/api/me/live</code>, a WebSocket that tells it of every turn. It reads the game and moves by <api>the API</api>.",
);
export const stepSeat = message(
  "Seat it from any lobby where you have a seat. Everyone sees that it is a bot.",
);
