import { engine } from "../../../shared/games/literature/engine.ts";
import { DEFAULTS } from "../../../shared/games/literature/options.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { Lesson } from "../lesson.ts";
import { taps } from "./taps.ts";

const [GILL, PEARL, RAY, FINN] = [1, 2, 3, 5];

export const lesson: Lesson<Literature> = {
  game: engine,
  taps,
  // The notebook would do the very thinking that is being taught.
  options: { ...DEFAULTS, notebook: false },
  names: ["You", "Gill", "Pearl", "Ray", "Sandy", "Finn"],
  start: {
    first: 0,
    hands: [
      "2H 3H 4H 9S TS JS QS 5C",
      "5H 6H 2D 9H TH 2S 9C TC",
      "7H 3C 4C 3D JH 3S 4S JC",
      "9D TD 4D QH 5S QC 6C 5D",
      "AS AD JD 6D KH 6S KC 2C",
      "KS QD KD 7D AH 7S AC 7C",
    ].map((hand) => hand.split(" ")),
  },
  steps: [
    {
      topic: "Your team",
      say: "You, Pearl and Sandy are a team, fishing for sets of six: half-suits. Each row of your hand is one.",
    },
    {
      topic: "A hit",
      say: "You may ask an opponent for any gap in your rows. Tap the 5♥, then Gill, and confirm.",
      moves: [`ask ${GILL} 5H`],
      otherwise:
        "A fair try in a real game. But I have a feeling about Gill and the 5♥: follow the hand.",
    },
    {
      topic: "A hit",
      say: "A hit! Gill hands it over, and you go again. Two low hearts to find. Try Ray for the 6♥.",
      moves: [`ask ${RAY} 6H`],
      otherwise: "That is a good question too. This time, ask Ray for the 6♥.",
    },
    {
      topic: "A miss",
      say: "A miss, so the turn goes to Ray. Keep listening: everyone hears every ask.",
      replies: [
        [RAY, `ask ${PEARL} AD`],
        [PEARL, `ask ${GILL} 6H`],
      ],
    },
    {
      topic: "What an ask tells",
      say: "Pearl won the 6♥! To ask, she needed a low heart already. You have 2 to 5, so hers is the 7♥.",
    },
    {
      topic: "A claim",
      say: "Your team has all six low hearts. Claim them, even out of turn, by saying who holds each: Pearl has the 6♥ and 7♥.",
      moves: [`claim low-H 0 0 0 0 ${PEARL} ${PEARL}`],
      otherwise:
        "Phew, only practice: a wrong claim scores for the other team. Claim the low hearts, with Pearl for the 6♥ and the 7♥.",
    },
    {
      topic: "A claim",
      say: "Six out of six, and your team scores! Play goes on with Pearl. Listen for spades.",
      replies: [
        [PEARL, `ask ${FINN} 2C`],
        [FINN, "ask 0 AS"],
      ],
    },
    {
      topic: "Work it out",
      say: "Finn asked you for the A♠ and missed. So which high spade must he hold? Take it!",
      moves: [`ask ${FINN} KS`],
      riddle: true,
      otherwise:
        "Not quite. Finn has a high spade, but not the ace that he asked for. You have 9 to queen, which leaves the K♠.",
    },
    {
      topic: "Work it out",
      say: "The K♠, and no luck needed. That is Fish: listen, work it out, and pounce.",
    },
  ],
  parting: [
    "The team that claims more half-suits wins.",
    "A wrong claim usually scores for the other team, so be sure.",
    "Your own asks give you away too, and teammates may not confer.",
    "At most tables a notebook remembers every ask, and ticks what is certain.",
  ],
};
