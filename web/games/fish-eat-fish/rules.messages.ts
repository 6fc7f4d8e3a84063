import { message } from "../../../shared/wording/message.ts";

export const intro = message(
  "Two to five players hunt in one small sea. Whoever has the most fish at the end wins.",
);
export const oursNote = message(
  "A † marks a rule of our own, where the descriptions of the game that we found leave a gap.",
);
export const setupTitle = message("Getting ready");
export const hand = message("Everyone starts with five fish and the same {count} cards:");
export const placedByHand = message(
  "Chance picks who goes first, and you put down one fish each in turn.",
);
export const placedAtRandom = message(
  "Chance picks who goes first, and puts down everyone's fish.",
);
export const placing = message(
  "A fish may not go beside one of its own colour while there is any other room. Purple neutral fish then fill the gaps.",
);
export const turnTitle = message("Your turn");
export const turn = message("Pick one of your stacks, and either slide it or attack with it.");
export const prey = message(
  "A neutral fish cannot fight back: you take its circle, and your stack grows by one. Attacking a rival starts a contest. Your own stacks are never prey.<ours/>",
);
export const mustAttack = message(
  "<b>Attacking is compulsory in this game.</b> With nothing in reach, you have to slide to a circle where a rival could attack you. Only when there is none may you slide freely.",
);
export const contestsTitle = message("Contests");
export const contest = message(
  "Both players lay a card face down, whenever they are ready, and cannot take it back. Then the two cards are turned over and spent.",
);
export const numbers = message(
  "<b>Numbers</b> are added to the size of the stack, and the higher total wins. The winner gets both stacks as one, on the circle that was attacked.",
);
export const tie = message(
  "<b>A tie</b> is bad for both: the two stacks are lost, and count for no one.",
);
export const shark = message("<b>A shark</b> beats any number. Two sharks tie.<ours/>");
export const octopus = message(
  "<b>An octopus</b> calls the contest off, even against a shark. Both stacks stay put.",
);
export const stackLimit = message(
  "<b>A stack holds {limit} fish in this game.</b> Whatever it eats beyond that is set aside: those fish count for you and can never be lost.",
);
export const spentCards = message(
  "Anyone may look at which cards have been spent:<ours/> tap a player to see what they have left. Your last card still settles its contest.<ours/> Then you are out, and your stacks leave the board and count for you.",
);
export const endTitle = message("Who wins");
export const end = message(
  "Play stops once no more than one player is on the board. It also stops after five whole rounds of slides with no attack.<ours/>",
);
export const scoring = message(
  "Count your fish, on the board and off it. The most fish wins, even for a player who is out, and players who are level win together.<ours/> Uneaten neutral fish count for no one.<ours/>",
);
export const placingCaption = message(
  "Red's next fish may go on any dot. Beside means one step along a line, never a diagonal.",
);
export const slideCaption = message(
  "<b>Slide</b> as far as you like along one line. You cannot turn a corner or jump a fish.",
);
export const attackCaption = message(
  "<b>Attack</b> a stack beside you, or beside any circle that you could slide to. Here the three ringed stacks are within reach.",
);
export const red = message("Red");
export const blue = message("Blue");
