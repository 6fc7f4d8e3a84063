import { message } from "../../wording/message.ts";

export const placeYours = message("Your move: place a fish");
export const placeNow = message("Place a fish.");
export const placeAwaited = message("Waiting for {names} to place a fish");
export const placeAwaitedBriefly = message("{names} to place a fish");

export const chooseYours = message("Your move: choose a card");
export const chooseNow = message("Choose a card.");
export const chooseAwaited = message("Waiting for {names} to choose a card");
export const chooseAwaitedBriefly = message("{names} to choose a card");

export const moveYours = message("Your move: slide or attack");
export const moveNow = message("Slide or attack.");
export const moveAwaited = message("Waiting for {names} to slide or attack");
export const moveAwaitedBriefly = message("{names} to slide or attack");

export const cardName = message(
  "{card, select, octopus {an octopus} shark {a shark} other {a {card}}}",
);
export const shark = message("shark");
export const octopus = message("octopus");
export const countdown = message(
  "{left, plural, =0 {Five rounds of nothing but slides end the game.} one {One more slide ends the game.} other {# more slides end the game.}}",
);
export const banks = message(
  "{you, select, true {You set {fish} fish aside, safe.} other {{name} sets {fish} fish aside, safe.}}",
);
export const cancelled = message("The octopus stops the contest, and nobody is eaten.");
export const sharksTie = message("Two sharks tie, so both stacks leave the game.");
export const tie = message("It is a tie at {total}, so both stacks leave the game.");
export const winsWithShark = message(
  "{you, select, true {You win with the shark and eat {fish} fish.} other {{name} wins with the shark and eats {fish} fish.}}",
);
export const wins = message(
  "{you, select, true {You win {high} to {low} and eat {fish} fish.} other {{name} wins {high} to {low} and eats {fish} fish.}}",
);
export const outOfCards = message(
  "{you, select, true {You have no cards left, so your fish leave the board and score.} other {{name} has no cards left, so their fish leave the board and score.}}",
);
export const reveal = message(
  "{you, select, attacker {You play {attack} with a stack of {size}, and {defender} {defence} with a stack of {target}.} defender {{attacker} plays {attack} with a stack of {size}, and you {defence} with a stack of {target}.} other {{attacker} plays {attack} with a stack of {size}, and {defender} {defence} with a stack of {target}.}}",
);
export const places = message(
  "{you, select, true {You place a fish on {at}.} other {{name} places a fish on {at}.}}",
);
export const neutralsFill = message("Neutral fish fill the rest of the sea.");
export const slides = message(
  "{you, select, true {You slide a stack of {size} from {from} to {to}.} other {{name} slides a stack of {size} from {from} to {to}.}}",
);
export const eats = message(
  "{you, select, true {You eat the neutral fish on {to}, making a stack of {size}.} other {{name} eats the neutral fish on {to}, making a stack of {size}.}}",
);
export const attacks = message(
  "{you, select, attacker {You attack {defender}'s stack of {target} on {to} with a stack of {size}.} defender {{attacker} attacks your stack of {target} on {to} with a stack of {size}.} other {{attacker} attacks {defender}'s stack of {target} on {to} with a stack of {size}.}}",
);
export const commits = message(
  "{you, select, true {You put a card face down.} other {{name} puts a card face down.}}",
);
export const attackNews = message(
  "{you, select, attacker {You attack {defender}'s stack of {target}.} defender {{attacker} attacks your stack of {target}.} other {{attacker} attacks {defender}'s stack of {target}.}}",
);
export const begun = message("The game has begun.");
export const moveStack = message("Move a stack.");
export const gameOver = message("This game is over.");
export const notInContest = message("You are not in this contest. Wait until it is settled.");
export const contestFirst = message("No fish moves until both cards of this contest are in.");
export const cardIsDown = message("Your card is down, and it is final. Wait for the other.");
export const cardNotHeld = message(
  "You have {card, select, shark {no shark} octopus {no octopus} other {no {card}}} left. Choose a card from your hand.",
);
export const notYourTurn = message("It is not your turn yet.");
export const stillPlacing = message("Fish are still being placed. Place one on a free circle.");
export const allPlaced = message("All the fish are placed. Slide a stack, or attack with it.");
export const noContest = message("Cards are for contests. Slide a stack, or attack with it.");
export const circleTaken = message("There is a fish on {at}. Pick a free circle.");
export const besideOwn = message("That is beside your own fish. Pick a circle farther away.");
export const notYourStack = message("You have no stack on {from}. Pick one of your own.");
export const badSlide = message("A stack slides along one line, over free circles only.");
export const noPrey = message("There is no fish on {to} to attack.");
export const ownStack = message("That stack is yours. Attack a neutral fish or a rival.");
export const outOfReach = message(
  "Out of reach: you must be beside it, or one slide from beside it.",
);
export const mustAttack = message("In this game you must attack when you can, and you can.");
export const mustApproach = message(
  "No hiding in this game: slide to where a rival could attack you.",
);
export const badNotation = message(
  'Write a move like "place c3", "a1-a4", "a1xb4", "card 3" or "card shark". Circles run from a1 to e5.',
);
export const movedOn = message("The game has moved on. Look at the board again before you choose.");
