import { message } from "../../../shared/wording/message.ts";

export const learn = message("Learn in two minutes");
export const rules = message("Rules");
export const playWithFriends = message("Play with friends");
export const playerRange = message("{fewest} to {most} players");
export const playerCounts = message("{counts} players");
export const readyToStart = message("Ready to start");
export const invitations = message("Invitations");
export const seatKept = message("Your seat is kept");
export const waiting = message("Waiting");
export const finished = message("Finished");
export const gamesNeedYou = message(
  "{needed, plural, one {A tug on the line: one game needs you.} other {A tug on the line: # games need you.}}",
);
export const teamWon = message("Your team won");
export const youWon = message("You won");
export const teamLost = message("Your team lost");
export const youLost = message("You lost");
export const seatsToFill = message(
  "{seats, plural, one {One seat to fill} other {# seats to fill}}",
);
export const tally = message(
  "{drawn, plural, =0 {{won} won · {lost} lost} other {{won} won · {lost} lost · # drawn}}",
);
export const latestTally = message(
  "{drawn, plural, =0 {Latest {games}: {won} won · {lost} lost} other {Latest {games}: {won} won · {lost} lost · # drawn}}",
);
export const moveOnItsWay = message("Your move is on its way.");
export const seatWaiting = message("A seat is waiting for you.");
export const calmWaters = message("Calm waters. Nobody is waiting for you.");
export const youResigned = message("You resigned");
export const draw = message("A draw");
export const calledOff = message("Called off");
export const paused = message("Paused");
export const proposalWaits = message("A proposal awaits your answer");
export const noResult = message("No result");
export const rematch = message("A rematch");
export const invitedBy = message("{name} invites you");
export const shelved = message("Shelved until someone returns");
export const botStandsIn = message("A bot stands in for you");
export const yourMove = message("Your move");
export const everyoneHere = message("Everyone is here");
export const theirMove = message("Their move");
export const waitingFor = message("Waiting for {names}");
export const score = message(
  "{lead, select, ahead {Ahead {yours}–{rival}} behind {Behind {yours}–{rival}} level {Level {yours}–{rival}} other {{yours}–{rival}}}",
);
export const waitingForHost = message("Waiting for the host");
export const showMore = message("Show more");
export const showSomeMore = message("Show {count} more");
export const play = message("Play");
export const start = message("Start");
export const answer = message("Answer");
export const comeBack = message("Return");
export const unfetched = message("Go online to see the board");
export const unfetchedDue = message("Go online to see the board · due {time}");
export const notSent = message("Move not sent yet");
export const notSentDue = message("Move not sent yet · due {time}");
export const dueBy = message("By {time}");
export const withOthers = message("with {names}");
export const unknownGame = message("A game");
export const nobodyYet = message("Nobody has joined yet");
export const motto = message("Cast a move.<br/> Get on with your day.");
export const asLastSeen = message("Offline, as last seen");
export const startGame = message("Start a game");
export const resultsAndPeople = message("Results and people");
export const dailyPuzzle = message("Daily puzzle");
export const practice = message("Practice");
export const openSaved = message("Open a saved game");
export const welcome = message(
  "Games of bluff and memory, played with friends over hours or days. We tell you when it is your move.",
);
export const quotaSpent = message(
  "This site has used up today's allowance. Play is paused until {time}, and nobody loses a turn meanwhile.",
);
export const namedTable = message("{name} · {game}");
export const askedForSeat = message("You have asked for a seat");
export const seatIsFree = message("A seat is free");
export const findGame = message("Find a game");
export const yourClubs = message("{count, plural, one {Your club} other {Your clubs}}");
export const startClub = message("Start a club");
