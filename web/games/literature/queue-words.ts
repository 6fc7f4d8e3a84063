import type { Plan } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName, percent } from "../../../shared/games/literature/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import { chanceOf, type Chances } from "./plan-queue.ts";
import * as m from "./queue.messages.ts";

/** What a plan will do next, short enough for the foot of the board, or else how to make one. */
export function nextTurnInWords(
  { takeKnown, asks = [], claim }: Plan,
  chances: Chances,
  { names }: Voice,
  suggested: boolean,
): string {
  const half = claim && { half: halfSuitName(claim.half) };
  const first = asks.at(0);
  if (first) {
    const [card, chance] = [cardName(first.card), chanceOf(first, chances)];
    const asking = m.asks({
      suggested,
      take: !!takeKnown,
      name: names[first.of],
      card: chance === null ? card : m.withChance({ card, chance: percent(chance) }),
      more: asks.length - 1,
    });
    return half ? `${asking} ${m.thenClaim(half)}` : asking;
  }
  return half ? m.claim(half) : m.howTo();
}
