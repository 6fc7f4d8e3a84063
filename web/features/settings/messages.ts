import { message } from "../../../shared/wording/message.ts";

export const entryAction = message("{action}: {label}, {detail}");
export const language = message("Language");
export const appearance = message("Sound and colour");
export const thisDeviceAlone = message("For this device alone.");
export const sound = message("Sound");
export const soundHint = message("A quiet note for each move made while you watch.");
export const fourColours = message("Four-colour deck");
export const fourColoursHint = message(
  "Green clubs and blue diamonds, so that no two suits look alike.",
);
export const deletionWarning = message(
  "{games, plural, =0 {This cannot be undone, even with a recovery link or a passkey.} one {You will leave # unfinished game. This cannot be undone, even with a recovery link or a passkey.} other {You will leave # unfinished games. This cannot be undone, even with a recovery link or a passkey.}}",
);
export const yourData = message("Your data");
export const aboutData = message(
  "One JSON file, with your settings, devices and games. Nothing in it can sign anyone in.",
);
export const download = message("Download my data");
export const deletion = message("Delete account");
export const aboutDeletion = message(
  "Bots take your seats, your name is removed from your games, your bot accounts are deleted, and every device is signed out.",
);
export const deleteMine = message("Delete my account");
export const askToDelete = message("Delete your account?");
export const deleteForGood = message("Delete for good");
export const deleted = message("Your account is deleted.");
export const daysLeft = message("You have {left} of {days} days a year left.");
export const onHoliday = message("On holiday until {until}.");
export const startHoliday = message("Start my holiday now");
export const endHoliday = message("End my holiday now");
export const askToEnd = message("End your holiday?");
export const endIt = message("End it");
export const endingEffect = message(
  "Your clocks run again at once. A day that has begun counts as used.",
);
export const holiday = message("Holiday");
export const aboutHoliday = message(
  "A holiday starts at once. It stops your clocks and holds your notifications, and the others see that you are away. You can still move. Games with under an hour a move do not stop.",
);
export const daysAway = message("Days away");
export const daysBack = message("If you end it early, you get the unused whole days back.");
export const seenAs = message("Others see you as {name}.");
export const name = message("Name");
export const yourName = message("Your name");
export const rename = message("Rename");
export const sleepOn = message("On, from {from} to {to}, {city} time.");
export const travelled = message("This device is on {city} time, and your sleep hours are not.");
export const useZone = message("Use {city} time");
export const sleepHint = message(
  "In {city} time, up to {hours} hours. A clock that is already running keeps its deadline.",
);
export const saveSleep = message("Save sleep hours");
export const turnOnSleep = message("Turn on sleep hours");
export const noLength = message("Sleep hours must end at another time than they begin.");
export const sleepHours = message("Sleep hours");
export const sleepOff = message("Off. Your clocks run through the night.");
export const aboutSleep = message(
  "While you sleep, your clocks stop and notifications wait for the morning. You can still move. Games with under an hour a move do not stop.",
);
export const sleepFrom = message("From");
export const sleepUntil = message("Until");
export const turnOff = message("Turn off");
export const settings = message("Settings");
export const notifications = message("Notifications");
export const timeOff = message("Time off");
export const signingIn = message("Signing in");
export const account = message("Account");
export const devices = message("Devices");
export const loading = message("Loading…");
export const tryAgain = message("Try again");
export const noPlayer = message(
  "More settings appear once you have a name here. <start>Start a game</start>, open an invitation, or <enter>sign in</enter>.",
);
export const notKnown = message("Not known.");
export const pushNeedsHttps = message("Not available over plain HTTP.");
export const whyHttps = message(
  "Browsers allow notifications only at an address that begins with https. Ask whoever runs this site for one, or set up a webhook to hear through Discord, Slack or ntfy.",
);
export const ownBots = message("Write a bot");
export const yourBots = message("Your bots");
