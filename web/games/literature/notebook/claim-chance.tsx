import { createMemo, type Element } from "solid-js";
import type { Seat } from "../../../../shared/game.ts";
import { HALF_SUIT_SIZE, type HalfSuit } from "../../../../shared/games/literature/cards.ts";
import { percent } from "../../../../shared/games/literature/words.ts";
import * as m from "../claim.messages.ts";
import { createInquiry } from "./inquiry.ts";
import type { Notebook } from "./notebook.ts";

interface ClaimChanceProps {
  readonly notebook: Notebook;
  readonly half: HalfSuit | null;
  /** Those named so far. */
  readonly holders: readonly Seat[];
}

/** How likely a claim is to be right or, until it is whole, how likely the best one is. */
export function ClaimChance(props: ClaimChanceProps): Element {
  const question = createMemo(() => {
    const position = props.notebook.position();
    const { half, holders } = props;
    return position && half && holders.length === HALF_SUIT_SIZE
      ? { ...position, claim: { half, holders } }
      : null;
  });
  const inquiry = createInquiry(question);
  const chance = (): number | null => inquiry.reading()?.chance ?? null;

  function words(): string {
    if (!props.half) return "";
    if (props.notebook.failed() || inquiry.failed()) return m.oddsFailed();
    const best = props.notebook.reading()?.claims.get(props.half)?.chance;
    if (best === 0) return m.opponentHasCard();
    if (best !== undefined && !question())
      return best === 1 ? m.allKnown() : m.chanceAtBest({ chance: percent(best) });
    const own = chance();
    if (own === null) return m.workingOut();
    if (own === 0) return m.sureWrong();
    return own === 1 ? m.sureRight() : m.chanceOfRight({ chance: percent(own) });
  }

  return (
    <p class={["lit-claim-chance", { certain: chance() === 1 }]} aria-live="polite">
      {words()}
    </p>
  );
}
