import type { Seat } from "../../../../shared/game.ts";
import { type Card, cardsIn } from "../../../../shared/games/literature/cards.ts";
import { filledHands } from "../../../../shared/games/literature/filled-hands.ts";
import { gapsIn } from "../../../../shared/games/literature/legal.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import { LEARNER, type Lesson, type Step } from "../../lesson.ts";
import { atTable, FINN, GILL, PEARL, RAY, SANDY } from "../teaching/lesson-table.ts";
import * as m from "./strategies.messages.ts";

interface Script extends Pick<Lesson, "prelude" | "parting"> {
  /** The learner's whole hand, and then the cards that matter in each of the others. */
  readonly hands: readonly string[];
  readonly steps: readonly Omit<Step<Literature>, "topic">[];
}

const OPPONENTS = [GILL, RAY, FINN];
const LOCK_OUT_HAND = "2D 9S JS 9H TH QH 9C KC";

function asks(seats: readonly Seat[], cards: readonly Card[]): string[] {
  return seats.flatMap((seat) => cards.map((card) => `ask ${seat} ${card}`));
}

export const SCRIPTS = {
  listen: {
    hands: ["9D TD JD 4H 5H 9C KC QS", "QD", "3C", "AD 3S", "KD 2C", "2S"],
    prelude: [
      [GILL, `ask ${PEARL} AD`],
      [PEARL, `ask ${RAY} 2C`],
      [RAY, `ask ${SANDY} KD`],
      [RAY, `ask ${LEARNER} 2S`],
    ],
    steps: [
      {
        say: m.listenGill,
        moves: [`ask ${GILL} QD`],
        riddle: true,
        otherwise: m.listenGillOtherwise,
      },
      { say: m.listenRay, moves: [`ask ${RAY} AD`], riddle: true, otherwise: m.listenRayOtherwise },
      {
        say: m.listenKing,
        moves: [`ask ${RAY} KD`],
        riddle: true,
        otherwise: m.listenKingOtherwise,
      },
      { say: m.listenDone },
    ],
    parting: [m.listenAsker, m.listenMiss],
  },
  stick: {
    hands: ["2S 3S 4S 9H KH 2D 6C JC", "5S", "", "6S", "", "7S"],
    steps: [
      { say: m.stickFirst, moves: [`ask ${GILL} 5S`], otherwise: m.stickFirstOtherwise },
      {
        say: m.stickNext,
        moves: asks([RAY, FINN, GILL], ["6S", "7S"]),
        riddle: true,
        otherwise: m.stickNextOtherwise,
      },
      { say: m.stickDone },
    ],
    parting: [m.stickHidden, m.stickLongest],
  },
  drain: {
    hands: ["9C TC AC 3D 4D 5H QH 6S", "", "", "JC QC KC", "", ""],
    steps: [
      { say: m.drainFirst, moves: [`ask ${RAY} JC`], otherwise: m.drainFirstOtherwise },
      { say: m.drainNext, moves: [`ask ${RAY} QC`], riddle: true, otherwise: m.drainNextOtherwise },
      { say: m.drainLast, moves: [`ask ${RAY} KC`], riddle: true, otherwise: m.drainLastOtherwise },
      { say: m.drainDone },
    ],
    parting: [m.drainBack, m.drainEmpty],
  },
  "lock-out": {
    hands: [LOCK_OUT_HAND, "3D 4D", "2C 2S 7D", "5D", "3C TS", "3S 6D"],
    prelude: [
      [LEARNER, `ask ${GILL} 3D`],
      [LEARNER, `ask ${GILL} 4D`],
      [LEARNER, `ask ${RAY} TS`],
      [RAY, `ask ${SANDY} 7D`],
      [SANDY, `ask ${FINN} 2C`],
      [FINN, `ask ${LEARNER} 2S`],
    ],
    steps: [
      {
        say: m.lockOut,
        moves: asks(
          [FINN, GILL],
          gapsIn({ options: DEFAULTS, hand: [...LOCK_OUT_HAND.split(" "), "3D", "4D"] }),
        ),
        riddle: true,
        otherwise: m.lockOutOtherwise,
      },
      { say: m.lockOutDone },
    ],
    parting: [m.lockOutTurn, m.lockOutCertain],
  },
  "fish-back": {
    hands: ["9H TH JH 2C 6C 4D KD 5S", "", "AH", "", "", "QH KH"],
    prelude: [[FINN, `ask ${LEARNER} AH`]],
    steps: [
      {
        say: m.fishBack,
        moves: asks([FINN], ["QH", "KH"]),
        riddle: true,
        otherwise: m.fishBackOtherwise,
      },
      { say: m.fishBackDone },
    ],
    parting: [m.fishBackShown, m.fishBackNotThat],
  },
  signal: {
    hands: ["QS KS AS 3C 7C 5D TD 2H", "", "9S TS JS", "", "", ""],
    steps: [
      { say: m.signalStuck },
      {
        say: m.signalAsk,
        moves: asks(OPPONENTS, ["JS"]),
        riddle: true,
        otherwise: m.signalAskOtherwise,
        replies: [[PEARL, `claim high-S ${PEARL} ${PEARL} ${PEARL} 0 0 0`]],
      },
      { say: m.signalDone },
    ],
    parting: [m.signalCost, m.signalPublic],
  },
} satisfies Record<string, Script>;

export function lessonOf(id: keyof typeof SCRIPTS, topic: () => string): Lesson<Literature> {
  const { hands, prelude, steps, parting }: Script = SCRIPTS[id];
  const given = hands.map((hand) => hand.split(" ").filter(Boolean));
  return atTable({
    start: { first: prelude?.[0][0] ?? LEARNER, hands: filledHands(given, cardsIn(DEFAULTS.deck)) },
    prelude,
    steps: steps.map((step) => ({ ...step, topic })),
    parting,
  });
}
