import { message } from "../../../shared/wording/message.ts";

export const timeLeft = message("{minutes}:{seconds} left");
export const timeIsUp = message("Time is up");
export const onHoliday = message(
  "{you, select, true {You are on holiday until {time}} other {{name} is on holiday until {time}}}",
);
export const until = message("Until {time}");
export const paused = message("Paused");
export const shelved = message("Shelved until someone comes back");
export const standIn = message("{you, select, true {your stand-in} other {{name}'s stand-in}}");
export const nextGame = message("Next game", "go to it");
export const learn = message("Learn");
export const hint = message("Hint");
export const newChat = message(
  "{count, plural, one {One new message in the chat.} other {# new messages in the chat.}}",
);
export const dismiss = message("Dismiss");
export const begun = message("The game has begun.");
export const noMoves = message("It ended before the first move.");
export const sinceYouLeft = message("Since you left");
export const latestMove = message("Latest move");
export const replay = message("Replay");
export const stop = message("Stop");
export const willGoOnline = message("It will go when you are back online.");
export const reconnecting = message("No connection. Trying again…");
export const moveWaiting = message("Your move is waiting");
export const sending = message("Sending your move…");
export const backToClub = message("Back to {club}");
export const yourGames = message("Your games");
export const watching = message("You are watching");
export const moveSaved = message("Move saved");
export const moveNotPlayed = message("Move not played");
export const lastSeen = message("No connection. As last seen, {time}.");
export const yourGamesWaiting = message(
  "{count, plural, other {Your games: # more waiting for you}}",
);
export const planPlays = message("Plan: it will play your next turn");
export const planWaits = message("Plan: it will not play your next turn");
export const plan = message("Plan");
export const more = message("More");
export const chat = message("Chat");
export const chatUnread = message("{count, plural, other {Chat: # unread}}");
export const yourMoveTitle = message("Your move · {game}");
export const moveRefused = message("Your move was not played.");
export const earlierPosition = message("This is an earlier position. Stop the replay to move.");
export const stillSending = message(
  "Your last move is still on its way. Try again once it is saved.",
);
export const yourPlan = message("Your plan");
export const newMoves = message("New moves");
export const resumes = message("Paused until {time}");
