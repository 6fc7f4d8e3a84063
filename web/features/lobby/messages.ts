import { message } from "../../../shared/wording/message.ts";

export const invites = message("{host} invites you to {game}");
export const invitesToRematch = message("{host} invites you to a rematch of {game}");
export const removedTitle = message("You were removed from this table");
export const removed = message("The host freed your seat.");
export const removedMayRejoin = message(
  "The host freed your seat. You can join again while there is room.",
);
export const noConnection = message("No connection. Trying again…");
export const atTheTable = message("At the table");
export const start = message("Start the game");
export const tableTalk = message("Table talk");
export const lapses = message(
  "If nobody joins or leaves for {days, plural, one {# day} other {# days}} and the game has not started, it closes by itself.",
);
export const tableRules = message("This table's rules");
export const namedTable = message("{name} · {game}");
export const editTerms = message("Change the name, rules or pace");
export const termsChanged = message("The host has changed the table's rules or pace.");
export const learn = message("Learn in two minutes");
export const howToPlay = message("How to play");

export const fullYouStart = message("Every seat is taken. Start when you like.");
export const fullCheck = message("Every seat is taken. The game starts when everyone is ready.");
export const fullHostStarts = message("Every seat is taken. {host} will start the game.");
export const declined = message("{count, plural, other {{names} declined.}}");
export const waitingFor = message("Waiting for {names} to accept.");
export const waitingForYou = message("Waiting for you to accept.");
export const waitingForYouAmong = message(
  "Waiting for {names} to accept.",
  "the reader is among them",
);
/** The reader, as one of the names in `waitingForYouAmong`. */
export const youInList = message("you");
export const seatsFree = message(
  "{count, plural, one {One seat is free.} other {# seats are free.}}",
);
export const startsWhenFull = message("The game starts when the table is full.");
export const startsWhenReady = message(
  "The game starts when the table is full and everyone is ready.",
);
export const youStartWhenFull = message("You start the game once the table is full.");
export const hostStartsWhenFull = message("{host} starts the game once the table is full.");

export const join = message("Join the game");
export const neverPlayed = message("Never played? <learn>Learn in two minutes</learn>.");
export const yourTeam = message("Your team");
export const eitherTeam = message("Either team");
export const teamFull = message("{team} is full now. Choose again.");
export const alreadySeated = message("Already seated?");
export const alreadySeatedHint = message(
  "Get the seat that you took on another device or browser.",
);
export const signIn = message("Sign in");

export const inviteFriends = message("Invite your friends");
export const link = message("Invitation link");
export const linkHint = message("Anyone with this link can take a free seat, or watch.");
export const linkIsLocal = message(
  "This link works only on this machine. To invite friends, open Longline at an address that they can reach.",
);
export const linkMessage = message("Play {game} with me on Longline.");
export const linkCopied = message("The link is copied. Send it to your friends.");
export const qrCode = message("QR code");
export const scanToJoin = message("Scan to join");
export const qrCodeLabel = message("QR code of the invitation link");

export const you = message("You");
export const invited = message("Invited");
export const host = message("Host");
export const bot = message(
  "{level, select, easy {Easy bot} medium {Medium bot} master {Master bot} other {Strong bot}}",
);
export const switchTeam = message("Switch to this team");
export const move = message("Move");
export const moveName = message("Move {name}");
export const cancelMove = message("Cancel");
export const moveHere = message("Move here");
export const swap = message("Swap");
export const swapWith = message("Swap with {name}");
export const addBot = message("Add a bot");
export const remove = message("Remove");
export const removeName = message("Remove {name}");
export const removeQuestion = message("Remove {name}?");
export const keepOut = message("Keep them out of this table");
export const keepOutConsequence = message(
  "The seat becomes free for anyone else who has the link.",
);
export const removeConsequence = message("The seat becomes free for anyone who has the link.");

export const setTheTable = message("Set the table");
export const seats = message("Seats");
export const shuffleTeams = message("Shuffle the teams");
export const shuffleSeats = message("Shuffle the seats");
export const fill = message("Fill with bots");
export const fillAndStart = message("Fill with bots and start");

export const decline = message("Decline the rematch");
export const declineQuestion = message("Decline the rematch?");
export const declineConsequence = message("Your seat becomes free for someone else.");
export const declineDone = message("You declined the rematch.");
export const declineInvitation = message("Decline");
export const declineInvitationQuestion = message("Decline the invitation?");
export const declineInvitationDone = message("You declined the invitation.");
export const cancel = message("Cancel the game");
export const cancelQuestion = message("Cancel the game?");
export const cancelConsequence = message(
  "The table closes for everyone, and its link stops working.",
);
export const cancelDone = message("The game is cancelled.");
export const leave = message("Leave the table");
export const leaveQuestion = message("Leave the table?");
export const leaveAlone = message("The table closes when you leave.");
export const leaveToBot = message("A bot takes your seat, and the others play on.");
export const leaveAsHost = message(
  "Your seat becomes free, and another player becomes the host. The link lets you back in while there is room.",
);
export const leaveAsGuest = message(
  "Your seat becomes free. The link lets you back in while there is room.",
);
export const leaveDone = message("You left the table.");
