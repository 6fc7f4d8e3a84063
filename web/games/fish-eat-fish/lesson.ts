import { engine } from "../../../shared/games/fish-eat-fish/engine.ts";
import { DEFAULTS } from "../../../shared/games/fish-eat-fish/options.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import type { Lesson } from "../lesson.ts";
import { taps } from "./taps.ts";

const FINN = 1;
const NEUTRAL = { seat: null, size: 1 };

export const lesson: Lesson<FishEatFish> = {
  game: engine,
  taps,
  options: DEFAULTS,
  names: ["You", "Finn"],
  start: {
    first: 0,
    stacks: {
      a1: { seat: 0, size: 1 },
      a5: { seat: 0, size: 1 },
      a3: { seat: FINN, size: 1 },
      c3: { seat: FINN, size: 1 },
      e5: { seat: FINN, size: 3 },
      b4: NEUTRAL,
      c1: NEUTRAL,
      d5: NEUTRAL,
      e2: NEUTRAL,
    },
  },
  steps: [
    {
      topic: "A snack",
      say: "You are red, and the most fish wins. Purple fish never fight back: follow the hand, and eat one.",
      moves: ["a1xc1"],
      otherwise:
        "A fine move for a real game. For now, follow the hand: the purple fish on the bottom row is an easy meal.",
      replies: [[FINN, "e5xd5"]],
    },
    {
      topic: "A contest",
      say: "Gulp! You are a stack of 2. A stack slides along one line, then bites what is beside it. Attack Finn's fish in the middle.",
      moves: ["c1xc3"],
      otherwise:
        "You could! But Finn's lone fish in the middle looks tasty. Attack it with your stack of 2.",
      replies: [[FINN, "card 3"]],
    },
    {
      topic: "A contest",
      say: "Rivals fight back. You each lay a card face down and add it to your stack. The higher total wins, so play a big number.",
      moves: ["card 4", "card 3", "card 5"],
      otherwise: "Keep that one for later. A 3, 4 or 5 will do nicely here.",
    },
    {
      topic: "A contest",
      say: "You win, and swallow his fish. Both cards are spent for good, so make the big ones count.",
      replies: [
        [FINN, "a3xa5"],
        [FINN, "card 2"],
      ],
    },
    {
      topic: "A tie",
      say: "Finn attacks, one fish against one. I peeked: he laid a 2. Play your own 2, and see what a tie does.",
      moves: ["card 2"],
      otherwise: "Good thinking, but humour me this once: match his 2, to see a tie.",
    },
    {
      topic: "A tie",
      say: "Ouch: in a tie both stacks are lost, and score for nobody. Now be bold, and attack Finn's stack of 4.",
      moves: ["c3xd5"],
      otherwise:
        "That would be the careful move. Today, be bold: attack the stack of 4 at the top.",
      replies: [[FINN, "card shark"]],
    },
    {
      topic: "The octopus",
      say: "He is grinning. That must be a shark, which beats any number! Only an octopus gets you out: it calls the contest off.",
      moves: ["card octopus"],
      otherwise:
        "Careful! His shark eats any number, and two sharks tie. Squirt some ink: play the octopus.",
    },
    {
      topic: "The octopus",
      say: "A cloud of ink, and nobody is eaten. Better still, Finn has wasted a shark.",
      replies: [
        [FINN, "d5xc3"],
        [FINN, "card 5"],
      ],
    },
    {
      topic: "The shark",
      say: "Here he comes, with a bigger stack and his best number. Size means nothing to a shark. You know what to do.",
      moves: ["card shark"],
      otherwise: "His 4 fish and a 5 make 9, and no number of yours beats that. Send in the shark!",
    },
    {
      topic: "The shark",
      say: "Chomp! Only you are left in the sea, so the game ends. You win with 7 fish.",
    },
  ],
  parting: [
    "You each start with five fish, and purple ones fill the sea.",
    "You may slide without biting, to hunt or to hide.",
    "Nobody peeks, but you can see which cards a rival has left.",
    "Out of cards? Your fish leave the board, and still score.",
  ],
};
