import { type Element, For, lazy } from "solid-js";
import type { Card } from "../../../../shared/games/fish-eat-fish/cards.ts";
import type { Plan } from "../../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../../shared/games/fish-eat-fish/words.ts";
import { Deferred } from "../../../ui/deferred.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { CardFace } from "../cards.tsx";
import type { Part } from "./words.ts";
import * as m from "./queue.messages.ts";

const Choice = lazy(async () => ({
  default: (await import("../../../ui/choice.tsx")).Choice<boolean>,
}));

export function Suggestion(props: {
  readonly parts: readonly Part[];
  /** Why the last tap planned nothing. It takes the heading's place. */
  readonly whyNot: string | null;
  onAccept(): void;
}): Element {
  return (
    <>
      <p class="suggestion" aria-live="polite" tabindex={0}>
        <b>{props.whyNot ?? m.suggested()}</b> {props.parts.map(m.sentence).join(" ")}
      </p>
      <button type="button" class="button primary" onClick={() => props.onAccept()}>
        {m.accept()}
      </button>
    </>
  );
}

/** Whether the next move is for a later turn, or for the same turn as the last. */
export function Link(props: {
  readonly fallback: boolean;
  onChange(fallback: boolean): void;
}): Element {
  return (
    <Deferred>
      <Choice
        label={m.next()}
        choices={[
          { value: false, label: m.thenLink() },
          { value: true, label: m.otherwise() },
        ]}
        value={props.fallback}
        onChange={props.onChange}
      />
    </Deferred>
  );
}

export function Cards(props: {
  readonly cards: readonly Card[];
  onPick(card: Card): void;
}): Element {
  return (
    <div class="cards" role="group" aria-label={m.planCards()}>
      <For each={props.cards}>
        {(card) => (
          <button
            type="button"
            class="button quiet"
            aria-label={cardName(card)}
            data-tap={`plan:${card}`}
            onClick={() => props.onPick(card)}
          >
            <CardFace card={card} />
          </button>
        )}
      </For>
    </div>
  );
}

/** A button for each part of the plan, which removes it. */
export function Parts(props: {
  readonly parts: readonly Part[];
  onChange(plan: Plan): void;
}): Element {
  return (
    <div class="parts" role="group" aria-label={m.yourPlan()}>
      <For each={props.parts} keyed={false}>
        {(part) => (
          <button
            type="button"
            class="button"
            aria-label={m.remove(part())}
            onClick={() => props.onChange(part().rest)}
          >
            {part().words}
            <Icon name="close" />
          </button>
        )}
      </For>
    </div>
  );
}
