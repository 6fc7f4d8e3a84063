import { castNames } from "../../../../shared/games/literature/cast.ts";
import { cardsOf } from "../../../../shared/games/literature/cards.ts";
import { print } from "../../../../shared/games/literature/notation.ts";
import { DEFAULTS } from "../../../../shared/games/literature/options.ts";
import { findProvableClaim } from "../../../../shared/games/literature/reasons/provable-claim.ts";
import type { Literature } from "../../../../shared/games/literature/types.ts";
import { cardNames, halfSuitName, holding } from "../../../../shared/games/literature/words.ts";
import type { Random } from "../../../../shared/random.ts";
import { LEARNER, type Lesson } from "../../lesson.ts";
import { atTable } from "../teaching/lesson-table.ts";
import * as m from "./claims.messages.ts";

export function lessonOf(random: Random, topic: () => string): Lesson<Literature> {
  const { start, log, claim, proof } = findProvableClaim(random);
  const voice = { names: castNames(), you: LEARNER };
  const own = cardsOf(DEFAULTS.deck, claim.half).filter((_, at) => claim.holders[at] === LEARNER);
  return atTable({
    start,
    prelude: log.map(({ seat, event }) => [seat, print(event)]),
    steps: [
      {
        topic,
        say: () => m.task({ half: halfSuitName(claim.half), cards: cardNames(own) }),
        moves: [print(claim)],
        riddle: true,
        otherwise: m.wrong,
      },
      { topic, say: m.right },
    ],
    parting: [() => holding(voice, LEARNER, own)],
    async proof() {
      const { explain } = await import("../../../../shared/games/literature/reasons/words.ts");
      return proof.map((step) => explain(step, step.reason, voice));
    },
  });
}
