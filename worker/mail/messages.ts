import { message } from "../../shared/wording/message.ts";

export const confirmSubject = message("Confirm your address for Longline");
export const confirmLead = message(
  "To hear of your turns on Longline at this address, open this link within a day and confirm:",
);
export const confirmIgnore = message(
  "If you did not ask for this, ignore it. The address is forgotten unless you confirm.",
);
export const signInSubject = message("Sign in to Longline");
export const signInLead = message(
  "This link signs you in to Longline as {name}. It works once, and only for a short while:",
);
export const signInIgnore = message(
  "If you did not ask for it, ignore it. Do not pass it on: whoever has it can play as you.",
);
export const moveSubject = message("Your move in {game}");
export const movesSubject = message("Your move in {count} games");
export const newsSubject = message("News of your game of {game}");
export const muchNewsSubject = message("News of {count} of your games");
export const clubSubject = message(
  "{count, plural, one {News of your club} other {News of your clubs and games}}",
);
export const gameWith = message("{game} with {names}");
export const stillWaiting = message("This game is waiting for you.");
export const someNews = message("There is news in this game.");
export const timeLeft = message("Your time runs out on {when}.");
export const moreGames = message(
  "{count, plural, one {# more game has} other {# more games have}} news or a move for you:",
);
export const sentTo = message("Longline sends this to you as the player {name}.");
export const notSignedIn = message("If a link shows you as a spectator, sign in first:");
export const unsubscribe = message("To stop these emails:");

export const noMail = message("This site sends no email.");
export const noAddress = message("Confirm an email address first.");
export const tooManyMails = message(
  "Too many confirmation emails have been asked for. Use one that has come, or try again tomorrow.",
);
export const tooManyPlayers = message(
  "This address belongs to {count} players already. Remove it from one of them first.",
);
export const wrongConfirmation = message(
  "This link has expired or been replaced. Ask for a new one in Settings.",
);
export const wrongSignIn = message("This link has been used or has expired. Ask for a new one.");
export const wrongUnsubscribe = message(
  "This link is incomplete. Open it from the email again, or turn email off in Settings.",
);
