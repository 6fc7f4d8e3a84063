import { engine } from "../../../../shared/games/fish-eat-fish/engine.ts";
import { DEFAULTS } from "../../../../shared/games/fish-eat-fish/options.ts";
import type { FishEatFish } from "../../../../shared/games/fish-eat-fish/types.ts";
import { LEARNER, type Lesson } from "../../lesson.ts";
import { taps } from "./taps.ts";
import * as m from "./lesson.messages.ts";

const FINN = 1;
const NEUTRAL = { seat: null, size: 1 };

export const lesson: Lesson<FishEatFish> = {
  game: engine,
  taps,
  options: DEFAULTS,
  get names() {
    return [m.you(), m.finn()];
  },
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
      topic: m.snackTopic,
      say: m.snack,
      moves: ["a1xc1"],
      otherwise: m.snackOtherwise,
      replies: [[FINN, "e5xd5"]],
    },
    {
      topic: m.contestTopic,
      say: m.contest,
      moves: ["c1xc3"],
      otherwise: m.contestOtherwise,
      replies: [[FINN, "card 3"]],
    },
    {
      topic: m.contestTopic,
      say: m.cards,
      moves: ["card 4", "card 3", "card 5"],
      otherwise: m.cardsOtherwise,
    },
    {
      topic: m.contestTopic,
      say: m.won,
      replies: [
        [FINN, "a3xa5"],
        [FINN, "card 2"],
      ],
    },
    {
      topic: m.tieTopic,
      say: m.tie,
      moves: ["card 2"],
      otherwise: m.tieOtherwise,
    },
    {
      topic: m.tieTopic,
      say: m.bold,
      moves: ["c3xd5"],
      otherwise: m.boldOtherwise,
      replies: [[FINN, "card shark"]],
    },
    {
      topic: m.octopusTopic,
      say: m.octopus,
      moves: ["card octopus"],
      otherwise: m.octopusOtherwise,
    },
    {
      topic: m.octopusTopic,
      say: m.ink,
    },
    {
      topic: m.planTopic,
      say: m.plan,
      queue: {
        plan: { moves: [{ move: "c3xb4", target: NEUTRAL }] },
        taps: [{ key: "c3" }, { key: "b4" }],
        fits: ({ moves }) => moves?.[0].move === "c3xb4",
      },
      otherwise: m.planOtherwise,
      replies: [
        [FINN, "d5-d4"],
        [LEARNER, "c3xb4"],
      ],
    },
    {
      topic: m.sharkTopic,
      say: m.shark,
      queue: {
        plan: { defend: ["shark"] },
        taps: [{ key: "b4" }, { key: "plan:shark" }],
        fits: ({ defend }) => defend?.[0] === "shark",
      },
      otherwise: m.sharkOtherwise,
      replies: [
        [FINN, "d4xb4"],
        [FINN, "card 5"],
        [LEARNER, "card shark"],
      ],
    },
    {
      topic: m.sharkTopic,
      say: m.end,
    },
  ],
  parting: [m.realStart, m.realSlides, m.realCards, m.realEnd],
};
