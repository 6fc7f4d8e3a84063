import { message } from "../../wording/message.ts";

export const jackLetter = message("J");
export const queenLetter = message("Q");
export const kingLetter = message("K");
export const aceLetter = message("A");
export const redJoker = message("red joker");
export const blackJoker = message("black joker");
export const eights = message("eights and jokers");
export const low = message(
  "{suit, select, C {low clubs} D {low diamonds} H {low hearts} other {low spades}}",
);
export const high = message(
  "{suit, select, C {high clubs} D {high diamonds} H {high hearts} other {high spades}}",
);

export const you = message("You");
export const holds = message(
  "{you, select, true {You hold the {cards}.} other {{name} holds the {cards}.}}",
);
export const passed = message(
  "{reader, select, mover {You passed the turn to {other}.} target {{name} passed the turn to you.} other {{name} passed the turn to {other}.}}",
);
export const hit = message(
  "{reader, select, mover {You asked {other} for the {card} and got it.} target {{name} asked you for the {card} and got it.} other {{name} asked {other} for the {card} and got it.}}",
);
export const missed = message(
  "{reader, select, mover {You asked {other} for the {card} and missed.} target {{name} asked you for the {card} and missed.} other {{name} asked {other} for the {card} and missed.}}",
);
export const claimedForUs = message(
  "{you, select, true {You claimed the {half} for your team.} other {{name} claimed the {half} for your team.}}",
);
export const claimedForThem = message("{name} claimed the {half} for Team {team}.");
export const correction = message(
  "{you, select, true {you held the {cards}} other {{name} held the {cards}}}",
);
export const claimedWrongly = message(
  "{you, select, true {You claimed the {half} wrongly: {corrections}.} other {{name} claimed the {half} wrongly: {corrections}.}}",
);
export const nobodyScores = message("Nobody scores them.");
export const theyGoTo = message(
  "{ours, select, true {They go to your team.} other {They go to Team {team}.}}",
);
export const turnGoesTo = message(
  "{you, select, true {The turn goes to you.} other {The turn goes to {name}.}}",
);
export const gameOver = message("This game is over.");
export const notYourTurn = message("It is not your turn.");
export const passOrClaim = message("You have no cards. Pass the turn, or claim.");
export const askAnOpponent = message("Ask someone on the other team.");
export const askSomeoneWithCards = message("They have no cards. Ask someone who has.");
export const cardHeld = message("You hold that card. Ask for one that you lack.");
export const halfSuitNotHeld = message("Ask in a half-suit of which you hold a card.");
export const askOrClaim = message("You still have cards. Ask, or claim.");
export const passToTeammate = message("Pass the turn to a teammate who has cards.");
export const passToSomeoneWithCards = message(
  "They have no cards. Pass the turn to someone who has.",
);
export const claimOnYourTurn = message("At this table you claim only on your own turn.");
export const outOfPlay = message("That half-suit is out of play.");
export const nameOnlyTeammates = message("A claim names only you and your teammates.");
export const noSuchCard = message("This deck has no such card. Write one like 9S or TH.");
export const noSuchHalfSuit = message("This deck has no such half-suit.");
export const sixHolders = message("A claim names who holds each of the six cards.");
export const writeAMove = message('Write a move like "{ask}", "{claim}" or "{pass}".');
export const watching = message("You are watching this game.");
export const writeACard = message("Write a card like 9S or TH.");
export const planFull = message("A plan holds up to {most, plural, one {# ask} other {# asks}}.");
