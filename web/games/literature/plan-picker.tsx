import { createSignal, type Element, For } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { type Card, halfSuitOf } from "../../../shared/games/literature/cards.ts";
import { gapsIn } from "../../../shared/games/literature/legal.ts";
import { MOST_ASKS } from "../../../shared/games/literature/plans/parts.ts";
import { otherTeam, teamOf, withCards } from "../../../shared/games/literature/teams.ts";
import type { PlannedAsk, View } from "../../../shared/games/literature/types.ts";
import { cardName } from "../../../shared/games/literature/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Hand } from "./hand.tsx";

export interface PlanPickerProps {
  readonly view: View;
  readonly seat: Seat;
  readonly voice: Voice;
  readonly asks: readonly PlannedAsk[];
  onAdd(ask: PlannedAsk): void;
}

/** Adds an ask in two taps: a gap, then an opponent. */
export function PlanPicker(props: PlanPickerProps): Element {
  const [tapped, setTapped] = createSignal<Card | null>(null);
  const [said, setSaid] = createSignal("Pick a gap, then whom to ask.");
  const card = (): Card | null => gapsIn(props.view).find((gap) => gap === tapped()) ?? null;
  const rows = (): number =>
    new Set(props.view.hand.map((held) => halfSuitOf(props.view.options.deck, held))).size;

  function pick(one: Card): void {
    setTapped(one);
    setSaid(
      props.view.hand.includes(one)
        ? "You hold that card. Pick a gap."
        : `Ask whom for the ${cardName(one)}?`,
    );
  }

  function add(of: Seat): void {
    const wanted = card();
    if (wanted === null) setSaid("First pick a gap.");
    else if (props.asks.length >= MOST_ASKS) setSaid(`A plan holds up to ${MOST_ASKS} asks.`);
    else if (props.asks.some((ask) => ask.of === of && ask.card === wanted))
      setSaid("That ask is already on your list.");
    else {
      props.onAdd({ of, card: wanted });
      setTapped(null);
      setSaid(`Added the ${cardName(wanted)} from ${props.voice.names[of]}. Pick another gap.`);
    }
  }

  return (
    <div class="lit-plan-picker" style={{ "--rows": rows() }}>
      <Hand
        label="Cards to plan for"
        deck={props.view.options.deck}
        cards={props.view.hand}
        asking
        picked={card()}
        fresh={null}
        onTap={pick}
      />
      <p class="hint" aria-live="polite">
        {said()}
      </p>
      <div class="lit-plan-buttons" role="group" aria-label="Whom to ask">
        <For each={withCards(props.view.counts, otherTeam(teamOf(props.seat)))}>
          {(of) => (
            <button
              type="button"
              class="button"
              aria-disabled={card() ? "false" : "true"}
              onClick={() => add(of)}
            >
              <bdi>{props.voice.names[of]}</bdi>
            </button>
          )}
        </For>
      </div>
    </div>
  );
}
