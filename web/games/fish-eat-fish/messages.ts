import { message } from "../../../shared/wording/message.ts";

export const saving = message("Saving your move…");
export const holdsNothing = message(
  "{you, select, true {You hold no cards.} other {{name} holds no cards.}}",
);
export const banked = message("Safe off the board: {fish} fish.");
export const lastVerdict = message("Last contest: {verdict}");
export const you = message("You");
export const stackOf = message("Stack of {size}");
export const holds = message(
  "{you, select, true {You hold <cards/>} other {<bdi>{name}</bdi> holds <cards/>}}",
);
export const contest = message("Contest");
export const ready = message("ready");
export const choosing = message("choosing");
export const lastContest = message("Last contest");
export const played = message("Played {card}");
export const players = message("Players");
export const score = message("{score}<unit> fish, </unit>");
export const out = message("out");
export const cardCount = message("{count, plural, one {# card} other {# cards}}");
export const toMove = message(", to move");
export const noCards = message("none");
export const sharkEffect = message("beats totals");
export const octopusEffect = message("calls it off");
export const numberEffect = message("total <b>{total}</b>");
export const handCard = message(
  "{card, select, shark {shark: {effect}} octopus {octopus: {effect}} other {{card}: {effect}}}, {copies} left",
);
export const yourCards = message("Your cards");
export const faceDown = message("{card} (face down)");
export const canMove = message("can move");
export const picked = message("picked");
export const placeHere = message("place here");
export const slideHere = message("slide here");
export const attackIt = message("attack it");
export const inContest = message("in the contest");
export const freeCircle = message("{circle}: free");
export const neutralCircle = message("{circle}: neutral fish");
export const stackCircle = message(
  "{you, select, true {{circle}: your stack of {size}} other {{circle}: {name}'s stack of {size}}}",
);
export const lastMove = message("last move");
export const sea = message("The sea. Arrow keys move between circles.");
export const watching = message("You are watching this game.");
export const pickOwnFirst = message("First pick one of your own stacks.");
export const hemmedIn = message("That stack is hemmed in by your own fish.");
export const nothingInReach = message("You must attack, and that stack has nothing within reach.");
export const cannotApproach = message("That stack cannot slide to where a rival could attack it.");
export const youPlayed = message("You played {card}. Only you can see it.");
export const pickTarget = message("Pick a dot to slide to, or a ringed fish to attack.");
export const pickCard = message("Pick a card. Both are turned over together.");
export const pickPlace = message("Pick a dot to place a fish on.");
export const pickStack = message("Pick one of your stacks.");
export const pickAttacker = message("Pick one of your stacks. You must attack.");
export const pickSlider = message("Pick one of your stacks. Nothing is within reach, so slide.");
export const askPlace = message("Place a fish on {at}?");
export const askCard = message(
  "{card, select, shark {Play a shark? It beats any number.} octopus {Play an octopus? Nobody will be eaten.} other {Play a {card}, for a total of {sum}?}}",
);
export const lastCard = message("It is your last card.");
export const askLastSlide = message("Slide to {to}? This ends the game.");
export const askSlide = message("Slide to {to}?");
export const askEat = message("Eat the neutral fish on {to}?");
export const askAttack = message("Attack {name}'s stack of {size}? Cards will decide.");
