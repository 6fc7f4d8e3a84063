import type { Plan } from "../../../../shared/games/literature/types.ts";
import { cardName, halfSuitName, percent } from "../../../../shared/games/literature/words.ts";
import { listed, type Voice } from "../../../../shared/voice.ts";
import { chanceOf, type Chances } from "./queue.ts";
import * as m from "./queue.messages.ts";

/** Every ask of a plan, in order and short enough for the foot of the board, or else how to make one. */
export function nextTurnInWords(
  { takeKnown, asks = [], claim }: Plan,
  chances: Chances,
  { names }: Voice,
  suggested: boolean,
): string {
  const half = claim && { half: halfSuitName(claim.half) };
  if (asks.length > 0) {
    const runs: { name: string; cards: string }[] = [];
    for (const [index, ask] of asks.entries()) {
      // Several chances would not fit, and each card on the board wears its own.
      const chance = asks.length > 1 ? null : chanceOf(ask, chances);
      const card = cardName(ask.card);
      const cards = chance === null ? card : m.withChance({ card, chance: percent(chance) });
      if (asks[index - 1]?.of === ask.of) runs[runs.length - 1].cards += ` ${cards}`;
      else runs.push({ name: names[ask.of], cards });
    }
    const asking = m.asks({ suggested, take: !!takeKnown, asks: listed(runs.map(m.wanted)) });
    return half ? `${asking} ${m.thenClaim(half)}` : asking;
  }
  return half ? m.claim(half) : m.howTo();
}
