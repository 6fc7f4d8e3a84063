import { message } from "../../../shared/wording/message.ts";

export const noClub = message("No club on this hook");
export const goHome = message("Go to the home page");
export const memberSignIn = message("Already a member? Sign in");
export const needsNewerApp = message(
  "This club plays a game that needs a newer version of Longline.",
);
export const asLastSeen = message("Offline, as last seen");
export const summary = message(
  "{game} for {seats} · {members, plural, one {# member} other {# members}}",
);
export const invite = message("Invite");
export const inviteTitle = message("Invite people");
export const gather = message("Gather your group");
export const rules = message("Rules");
export const houseRules = message("House rules");
export const organise = message("Organise");
export const organiseTitle = message("Organise the club");
export const showAll = message("Show all {count}");

export const invited = message("You are invited");
export const whatAClubIs = message(
  "Say when you want a game. Once enough members do, the club seats you and tells you.",
);
export const join = message("Join the club");
export const leave = message("Leave the club");
export const leaveTitle = message("Leave the club?");
export const leavingMeans = message(
  "You leave the standings and get no new games here. Any game that you are playing goes on.",
);
export const leavingCloses = message("You are its last member, so the club closes for good.");
export const yesLeave = message("Yes, leave");
export const noLongerMember = message("You are no longer a member of this club.");
export const left = message("You have left the club.");

export const nextGame = message("Next game");
export const notTheNight = message("At the club’s usual pace, apart from game night.");
export const whoIsIn = message("Who is in");
export const needed = message(
  "{waiting, plural, =0 {Nobody is waiting. A game needs {needed}.} one {# is in, and the game needs {needed} more.} other {# are in, and the game needs {needed} more.}}",
);
export const returning = message(
  "{count, plural, one {# will be in when their game ends.} other {# will be in when their games end.}}",
);
export const botsAt = message("If too few come by {time}, bots fill in.");
export const atTableLimit = message(
  "The club has as many tables as it can hold. The next opens when a game ends.",
);
export const mixing = message(
  "Enough are in, but they have just played together. The club waits for new company until {time}, and then seats them anyway.",
);
export const imIn = message("I’m in for the next game");
export const always = message("Always count me in");
export const makeItAlways = message("Always");
export const onlyOnce = message("Just once");
export const countMeOut = message("Count me out");
export const youAreIn = message(
  "{wants, select, always {You are in for every game.} other {You are in for the next game.}}",
);
export const inAfterGame = message(
  "{wants, select, always {You are in again whenever your game ends.} other {You are in for one more when your game ends.}}",
);
export const youAreAway = message("You missed a game, so the club is passing you over.");
export const imBack = message("I’m back");
export const youAreOnHoliday = message(
  "You are on holiday, so the club passes you over until it ends.",
);
export const openSettings = message("Open settings");

export const yourGames = message("{count, plural, one {Your game} other {Your games}}");
export const playingNow = message("Playing now");
export const against = message("{one} against {other}");
export const gathering = message("Waiting for everyone to be ready");
export const began = message("Began {ago}");
export const play = message("Play");
export const open = message("Open");
export const watch = message("Watch");
export const won = message("{count, plural, other {{names} won}}");
export const drew = message("{names} drew");
export const nobodyWon = message("Nobody won");
export const calledOff = message("Called off");
export const playedBy = message("{names} · {ago}");
export const playedAgainst = message("Against {names} · {ago}");
export const noResults = message("No game has ended yet.");

export const season = message("Season {n}");
export const seasonTabs = message("Standings, results and past seasons");
export const gamesSoFar = message(
  "{games, plural, =0 {No results yet} one {# game} other {# games}}",
);
export const gamesUntil = message(
  "{games, plural, =0 {No results yet} one {# game} other {# games}} · ends {time}",
);
export const reigning = message(
  "{count, plural, one {Champion} other {Champions}} of season {n}: {names}",
);
export const standings = message("Standings");
export const results = message("Results");
export const seasons = message("Seasons");
export const place = message("Place");
export const member = message("Member");
export const played = message("Played", "a narrow column");
export const wins = message("Won", "a narrow column");
export const rating = message("Rating");
export const organiser = message("Organiser");
export const status = message(
  "{status, select, waiting {Waiting} playing {Playing} holiday {On holiday} other {Away}}",
);
export const provisional = message("(provisional)");
export const ratingMeans = message("A rating rises with a win, and most against stronger players.");
export const provisionalMeans = message("A question mark means too few games to be sure.");
export const downloadCsv = message("Download as CSV");
export const partnerships = message("Best partnerships");
export const wonOf = message("Won {won} of {played}");
export const webhookFailing = message(
  "Posts are not reaching the group chat. See Organise, then Club.",
);
