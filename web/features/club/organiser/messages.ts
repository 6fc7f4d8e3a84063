import { message } from "../../../../shared/wording/message.ts";

export const tools = message("Organiser’s tools");
export const terms = message("Terms");
export const members = message("Members");
export const season = message("Season");
export const night = message("Night");
export const club = message("Club");

export const saveTerms = message("Save the terms");
export const termsSaved = message("The terms are saved.");
export const runningKeepTerms = message("Games in progress keep the terms that they began with.");

export const organisersCan = message(
  "Organisers can change the terms, remove members, end seasons and close the club.",
);
export const makeOrganiser = message("Make an organiser");
export const unmakeOrganiser = message("Make an ordinary member");
export const stepDownTitle = message("Stop being an organiser?");
export const stepDownMeans = message("Only another organiser can give you the role back.");
export const yesStepDown = message("Yes, step down");
export const removeMember = message("Remove from the club");
export const removeMeans = message(
  "They leave the standings, and any game of theirs goes on. They can join again by the link unless you bar them.",
);
export const remove = message("Remove");
export const removeAndBar = message("Remove and bar");
export const barred = message("Barred");
export const unbar = message("Lift the bar");

export const runsOn = message("Season {n} runs until you end it.");
export const endsAt = message("Season {n} ends: {time}.");
export const lastDay = message("Last day");
export const setLastDay = message("Set the last day");
export const noLastDay = message("Have no last day");
export const endNow = message("End the season now");
export const endTitle = message("End season {n}?");
export const endMeans = message(
  "Whoever leads is its champion, and its standings are kept. The next season starts at once, and games in progress count towards that.",
);
export const yesEnd = message("Yes, end it");
export const seasonEnded = message("Season {n} has ended.");

export const theLink = message("The link");
export const replaceHint = message(
  "If the link has reached people whom it should not have, replace it.",
);
export const replace = message("Replace the link");
export const replaceTitle = message("Replace the link?");
export const replaceMeans = message(
  "Members keep their places. Anyone else needs the new link to see the club or join it.",
);
export const yesReplace = message("Yes, replace it");
export const replaced = message("The old link now works only for members. This is the new one.");
export const closing = message("Closing");
export const close = message("Close the club");
export const closeTitle = message("Close the club?");
export const closeMeans = message(
  "Its members, standings and past seasons are erased for good. Games in progress go on.",
);
export const yesClose = message("Close for good");
export const closed = message("The club is closed.");
