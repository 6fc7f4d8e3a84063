import { type Element, For } from "solid-js";
import type { Card } from "../../../../shared/games/fish-eat-fish/cards.ts";
import {
  hasEnough,
  MOST_DEFENCES,
  spareCards,
} from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import type { PlannedMove, View } from "../../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../../shared/games/fish-eat-fish/words.ts";
import { CardFace } from "../cards.tsx";
import * as m from "./planner.messages.ts";

interface PlanDefenceProps {
  readonly view: View;
  /** The planned moves, whose cards are spoken for. */
  readonly moves: readonly PlannedMove[];
  readonly cards: readonly Card[];
  onChange(cards: readonly Card[]): void;
}

function inWords(cards: readonly Card[]): string {
  if (cards.length === 0) return m.pickDefence();
  const order = cards.map(cardName).reduce((first, next) => m.inOrder({ first, next }));
  return m.defenceOrder({ order });
}

/** The cards in hand, to be lined up for the attacks to come. */
export function PlanDefence(props: PlanDefenceProps): Element {
  const open = (card: Card): boolean =>
    props.cards.length < MOST_DEFENCES &&
    hasEnough(props.view, { moves: props.moves, defend: [...props.cards, card] }, card);
  return (
    <section>
      <h3>{m.defence()}</h3>
      <div class="fef-plan-cards" role="group" aria-label={m.defenceCards()}>
        <For each={[...new Set(spareCards(props.view, []))]}>
          {(card) => (
            <button
              type="button"
              class="button quiet icon"
              data-repeats
              aria-label={m.defendWith({ card: cardName(card) })}
              aria-disabled={open(card) ? "false" : "true"}
              onClick={() => open(card) && props.onChange([...props.cards, card])}
            >
              <CardFace card={card} />
            </button>
          )}
        </For>
      </div>
      <div class="fef-plan-line">
        <p class={{ hint: props.cards.length === 0 }} aria-live="polite">
          {inWords(props.cards)}
        </p>
        <button
          type="button"
          class="button"
          data-repeats
          title={m.undoCard()}
          aria-disabled={props.cards.length > 0 ? "false" : "true"}
          onClick={() => props.onChange(props.cards.slice(0, -1))}
        >
          {m.undo()}
        </button>
      </div>
    </section>
  );
}
