import { engine } from "../../../../shared/games/fish-eat-fish/engine.ts";
import { DEFAULTS } from "../../../../shared/games/fish-eat-fish/options.ts";
import { fishOf } from "../../../../shared/games/fish-eat-fish/sea.ts";
import type { FishEatFish } from "../../../../shared/games/fish-eat-fish/types.ts";
import { findWinningMove } from "../../../../shared/games/fish-eat-fish/winning-move.ts";
import { cardName } from "../../../../shared/games/fish-eat-fish/words.ts";
import type { Random } from "../../../../shared/random.ts";
import { listed } from "../../../../shared/voice.ts";
import { LEARNER, type Lesson } from "../../lesson.ts";
import { taps } from "../teaching/taps.ts";
import * as m from "./winning-move.messages.ts";

const FINN = 1;

export function lessonOf(random: Random, topic: () => string): Lesson<FishEatFish> {
  const { start, attack, card, endings } = findWinningMove(random);
  const [toughest] = endings;
  return {
    game: engine,
    taps,
    options: DEFAULTS,
    names: [m.you(), m.finn()],
    start,
    steps: [
      {
        topic,
        say: () =>
          m.task({
            own: fishOf(start.stacks, LEARNER),
            rival: fishOf(start.stacks, FINN),
            cards: listed(start.hands[FINN].map(cardName)),
          }),
        moves: [engine.print(attack)],
        riddle: true,
        otherwise: m.wrongMove,
        replies: [[FINN, engine.print({ kind: "card", card: toughest.card })]],
      },
      {
        topic,
        say: () => m.chooseCard({ count: start.hands[LEARNER].length }),
        moves: [engine.print({ kind: "card", card })],
        riddle: true,
        otherwise: m.wrongCard,
      },
      { topic, say: () => m.won({ own: toughest.scores[LEARNER], rival: toughest.scores[FINN] }) },
    ],
    parting: [
      () => m.answer({ from: attack.from, to: attack.to, card: cardName(card) }),
      ...endings.map(
        ({ card: answer, scores: [own, rival] }) =>
          () =>
            m.ending({ card: cardName(answer), own, rival }),
      ),
      m.otherwise,
    ],
  };
}
