import { message } from "../wording/message.ts";

export const noSuchSeat = message("This table has no such seat.");
export const optionsNotAnObject = message("Give the options as an object.");
export const bankWithoutClock = message("A time bank needs a time per move, as its increment.");
export const longLiveBank = message("With under an hour a move, a bank holds at most 3 hours.");
export const termsChanged = message(
  "The table was changed elsewhere meanwhile. Check its terms, then save again.",
);
export const badOrder = message("List each seat of the finished game once.");
export const otherRematch = message("A rematch is open already, on other terms. Look at it first.");
export const namedTable = message("{name} · {title}");
export const notHost = message("Only the host can do that.");
export const alreadyStarted = message("This game has begun. You can still watch it.");
export const tooLateToLeave = message("This game has begun. You can resign it instead.");
export const notFull = message("Fill every seat before starting.");
export const notInvitable = message(
  "They have declined this table, or were removed from it, so they cannot be invited.",
);
export const acceptFirst = message("Take your own seat before you invite anyone.");
export const tableFull = message("Every seat is taken. You can still watch.");
export const teamFull = message("That team has no free seat. Choose another.");
export const seatTaken = message("That seat is taken. Choose another.");
export const tooManyPlayers = message("More people than that are seated already.");
export const tooSoonForRematch = message("Finish this game first.");
export const notAwaited = message("The game is not waiting for them.");
export const clockSeatsStandIn = message("The clock seats a stand-in at this table.");
export const tooSoonForStandIn = message("A bot can stand in once they have been away seven days.");
export const alreadyNudged = message("They have been nudged once this turn.");
export const notAbsent = message("Only a seat that a bot stands in for can be taken over.");
export const offerGone = message("This link has been used or cancelled. Ask the host for another.");
export const alreadySeated = message(
  "You have had a seat at this table. This link is for a newcomer.",
);
export const textChanged = message(
  "This was changed elsewhere while you wrote. Read the newer text first.",
);
export const teamChanged = message("You are no longer on the team that you wrote this for.");
export const noTeams = message("This game has no teams.");
export const resignedFromTeam = message(
  "You resigned, so the conventions are your teammates' to change.",
);
export const nobodyToMute = message("Choose another person at this table.");
export const notSeated = message("You have no seat at this table.");
export const notStarted = message("The game begins once every seat is filled.");
export const gameOver = message("This game is over.");
export const resigned = message("You resigned, and a bot has your seat.");
export const notThatFar = message("The game has not got that far. Reload it and try again.");
export const noRecordYet = message("The record is published when the game is over.");
export const noPastYet = message("This game has not begun.");
export const noLookingBack = message("At this table, nobody looks back until the game is over.");
export const movedOn = message("The game has moved on. Look at the table again before you choose.");
export const badSeats = message("{game} is for {counts} players.");
export const formerPlayer = message("Former player");
export const planPartDropped = message("Part of your plan was dropped.");
export const planChanged = message(
  "Your saved plan has changed meanwhile. Check it, then try again.",
);
export const planDropped = message("Your plan was dropped.");
export const planSetAside = message("Your plan was cleared when a bot took your seat.");
export const noHighlightsYet = message("The highlights come when the game is over.");
export const previewResult = message("{game}: {result}");
export const previewOver = message("{names}. See how it ended.");
export const previewPlaying = message("{names}. Watch the game.");
export const invitation = message("{host} invites you to {game}");
export const freeSeats = message(
  "{free, plural, =0 {None of {seats} seats are free.} one {# of {seats} seats is free.} other {# of {seats} seats are free.}}",
);
export const turnHasCome = message("It is your turn now, so that was not added to your plan.");
export const botAfterTimeout = message("A bot moved: your time ran out.");
export const botStoodIn = message("A bot stood in for you.");
export const andMore = message("There is more at the table.");
export const phrasesOnly = message(
  "This table keeps to set phrases until everyone agrees to chat freely.",
);
export const strangersUnnamed = message("An open table cannot be given a name.");
export const botUnwanted = message("The host has removed that bot from this table.");
export const botAccount = message("Bot {name}");
