import type { Literature } from "../../../../shared/games/literature/types.ts";
import { LEARNER, type Lesson } from "../../lesson.ts";
import * as m from "./lesson.messages.ts";
import { atTable, FINN, GILL, PEARL, RAY } from "./lesson-table.ts";

export const lesson: Lesson<Literature> = atTable({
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
      topic: m.teamTopic,
      say: m.team,
    },
    {
      topic: m.hitTopic,
      say: m.firstAsk,
      moves: [`ask ${GILL} 5H`],
      otherwise: m.firstAskOtherwise,
    },
    {
      topic: m.hitTopic,
      say: m.secondAsk,
      moves: [`ask ${RAY} 6H`],
      otherwise: m.secondAskOtherwise,
    },
    {
      topic: m.missTopic,
      say: m.miss,
      replies: [
        [RAY, `ask ${PEARL} AD`],
        [PEARL, `ask ${GILL} 6H`],
      ],
    },
    {
      topic: m.clueTopic,
      say: m.clue,
    },
    {
      topic: m.claimTopic,
      say: m.claim,
      moves: [`claim low-H 0 0 0 0 ${PEARL} ${PEARL}`],
      otherwise: m.claimOtherwise,
    },
    {
      topic: m.claimTopic,
      say: m.scored,
    },
    {
      topic: m.planTopic,
      say: m.plan,
      queue: {
        plan: { asks: [{ of: RAY, card: "6C" }] },
        taps: [{ key: "fold:low-C" }, { key: "card:6C" }, { key: `seat:${RAY}` }],
        fits: ({ asks = [] }) => asks.some(({ of, card }) => of === RAY && card === "6C"),
      },
      otherwise: m.planOtherwise,
      replies: [
        [PEARL, `ask ${FINN} 2C`],
        [FINN, "ask 0 AS"],
        [LEARNER, `ask ${RAY} 6C`],
      ],
    },
    {
      topic: m.planTopic,
      say: m.planPlayed,
    },
    {
      topic: m.riddleTopic,
      say: m.riddle,
      moves: [`ask ${FINN} KS`],
      riddle: true,
      otherwise: m.riddleOtherwise,
    },
    {
      topic: m.riddleTopic,
      say: m.solved,
    },
  ],
  parting: [m.partingWin, m.partingWrongClaim, m.partingAsks, m.partingNotebook],
});
