import { message } from "../../../shared/wording/message.ts";

export const moveThem = message("Move them");
export const keepApart = message("Keep them apart");
export const playingAs = message("This device is playing as <name>{name}</name>.");
export const gamesStay = message(
  "Its games stay with that player, and this device is signed out of them.",
);
export const gamesMove = message(
  "Its games move to the account that you sign in to, for good. Go on only if that account is your own.",
);
export const mostGamesMove = message(
  "Its games move to the account that you sign in to, for good, except any in which that account has a seat already: there, a bot takes this player's seat. Go on only if that account is your own.",
);
export const waysInStop = message(
  "This player's recovery link, passkeys and other devices stop working.",
);
export const onlyOtherDevices = message(
  "This player has no recovery link or passkey. Unless another of their devices is still signed in, their games are lost.",
);
export const devicesGames = message("This device's games");
export const playersGames = message("This player's games");
export const withCode = message("With a code");
export const code = message("Code");
export const signInWithCode = message("Sign in with code");
export const codeHint = message(
  "On a device where you already play, open Settings and choose Add a device.",
);
export const withPasskey = message("With a passkey");
export const usePasskey = message("Use a passkey");
export const passkeyHint = message(
  "If you have added one, your fingerprint, face or screen lock is enough.",
);
export const withLink = message("With a recovery link");
export const recoveryLink = message("Recovery link");
export const signInWithLink = message("Sign in with link");
export const linkHint = message("Open the link that you saved, or paste it here.");
export const addThisDevice = message("Add this device");
export const getGamesBack = message("Get your games back");
export const signInHere = message("Sign in on this device");
export const linkWarning = message(
  "This link signs you in to the account that made it. If someone else sent it, do not use it.",
);
export const codePattern = message("XXXX-XXXX");
export const signIn = message("Sign in");
export const lead = message("Bring your games to this device. There is no password.");
export const anotherWay = message("Sign in another way");
export const signedInAs = message("You are signed in as {name}.");
export const codeTooLong = message(
  "That is too long to be a code. Type only the eight characters that your other device shows.",
);
export const linkTooLong = message(
  "That is too long to be a recovery link. Paste the link by itself.",
);
export const waysInAndEmailStop = message(
  "This player's recovery link, passkeys and other devices stop working, and their email address is forgotten.",
);
export const withEmail = message("By email");
export const emailAddress = message("Email address");
export const emailHint = message("If you have confirmed an address in Settings, get a link there.");
export const emailLink = message("Email me a link");
export const emailAsked = message(
  "If a player has confirmed {address}, a link is on its way. If it does not come, look among your spam.",
);
