import { message } from "../../../shared/wording/message.ts";

export const orType = message("Or open <b>{address}</b> there, and type:");
export const worksOnce = message(
  "It works once, until {until}. Whoever uses it can play as you, so give it to nobody.",
);
export const expired = message("This code has expired.");
export const newCode = message("Make a new code");
export const scan = message("Scan this with your other device.");
export const qrCode = message("QR code that signs a device in");
export const added = message("Added {added}");
export const addedAndUsed = message("Added {added} · last used {used}");
export const nowSignedIn = message("{device} is now signed in.");
export const deviceCount = message(
  "{count, plural, one {Only this device.} other {Signed in on # devices.}}",
);
export const otherAccount = message(
  "Are your games under another name? <a>Sign in to that account</a>.",
);
export const signOutHere = message("Sign out this device?");
export const signOutThere = message("Sign out {device}?");
export const signOutEffect = message(
  "It will get no more notifications, and must sign in again to play. Your games go on.",
);
export const wouldLoseGames = message(
  "<b>You have no other way to sign in, so you would lose your games.</b> To keep them, go back and make a recovery link first.",
);
export const mayLoseGames = message(
  "<b>Unless another of your devices is still signed in, you would lose your games.</b> One whose browser has been cleared is listed here all the same. To be safe, go back and make a recovery link first.",
);
export const thisDevice = message("This device");
export const signedOut = message("You are signed out.");
export const devices = message("Devices");
export const signOut = message("Sign out");
export const addDevice = message("Add a device");
export const signOutForGood = message("Sign out for good");
export const passkeyCount = message(
  "{count, plural, =0 {You have none yet.} one {You have one.} other {You have #.}}",
);
export const passkeys = message("Passkeys");
export const aboutPasskeys = message(
  "A passkey signs you in with your fingerprint, face or screen lock, on any device that shares your password manager.",
);
export const remove = message("Remove");
export const noPasskeys = message("This browser cannot make passkeys.");
export const passkeysNeedHttps = message("Passkeys need an address that begins with https.");
export const addPasskey = message("Add a passkey");
export const removePasskey = message("Remove this passkey?");
export const removeIt = message("Remove it");
export const removalEffect = message(
  "It will no longer sign you in. Devices that have used it stay signed in.",
);
export const hasLink = message("You have one, made {made}.");
export const noLink = message("You have none yet.");
export const recoveryLink = message("Recovery link");
export const aboutRecovery = message(
  "If you lose this device or clear its cookies, the link brings your games back.",
);
export const makeLink = message("Make a recovery link");
export const replaceLink = message("Replace the link");
export const askToReplace = message("Replace your recovery link?");
export const replaceIt = message("Replace it");
export const replacingEffect = message(
  "The old link will stop working. Devices that have used it stay signed in.",
);
export const program = message("A program");
export const programOn = message("A program on {system}");
export const someBrowser = message("A browser");
export const someBrowserOn = message("A browser on {system}");
export const browserOn = message("{browser} on {system}");
