import { createSignal, type Element, For } from "solid-js";
import type { Seat } from "../../../../shared/game.ts";
import type { Card } from "../../../../shared/games/literature/cards.ts";
import { gapsIn } from "../../../../shared/games/literature/legal.ts";
import { planFull } from "../../../../shared/games/literature/messages.ts";
import { MOST_ASKS } from "../../../../shared/games/literature/plans/parts.ts";
import { otherTeam, teamOf, withCards } from "../../../../shared/games/literature/teams.ts";
import type { PlannedAsk, View } from "../../../../shared/games/literature/types.ts";
import { cardName, percent } from "../../../../shared/games/literature/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { Hand } from "../hand.tsx";
import * as m from "./planner.messages.ts";

interface PlanPickerProps {
  readonly view: View;
  readonly seat: Seat;
  readonly voice: Voice;
  readonly asks: readonly PlannedAsk[];
  /** `null` where the table shows no odds, and until they are worked out. */
  chanceOf(ask: PlannedAsk): number | null;
  onPick(): void;
  onAdd(ask: PlannedAsk): void;
}

/** Adds an ask in two taps: a card, then an opponent. */
export function PlanPicker(props: PlanPickerProps): Element {
  const [tapped, setTapped] = createSignal<Card | null>(null);
  const [said, setSaid] = createSignal(m.pickCard());
  const card = (): Card | null => gapsIn(props.view).find((gap) => gap === tapped()) ?? null;

  function pick(one: Card): void {
    props.onPick();
    setTapped(one);
    setSaid(props.view.hand.includes(one) ? m.cardHeld() : m.askWhom({ card: cardName(one) }));
  }

  function labelOf(of: Seat): string {
    const [name, wanted] = [props.voice.names[of], card()];
    const chance = wanted && props.chanceOf({ of, card: wanted });
    return typeof chance === "number" ? m.nameWithChance({ name, chance: percent(chance) }) : name;
  }

  function add(of: Seat): void {
    const wanted = card();
    if (wanted === null) setSaid(m.firstPickCard());
    else if (props.asks.length >= MOST_ASKS) setSaid(planFull({ most: MOST_ASKS }));
    else if (props.asks.some((ask) => ask.of === of && ask.card === wanted))
      setSaid(m.alreadyListed());
    else {
      props.onAdd({ of, card: wanted });
      setTapped(null);
      setSaid(m.added({ card: cardName(wanted), name: props.voice.names[of] }));
    }
  }

  return (
    <div class="lit-plan-picker">
      <Hand
        label={m.cardsToPlan()}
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
      <div class="lit-plan-buttons" role="group" aria-label={m.whomToAsk()}>
        <For each={withCards(props.view.counts, otherTeam(teamOf(props.seat)))}>
          {(of) => (
            <button
              type="button"
              class="button"
              aria-disabled={card() ? "false" : "true"}
              onClick={() => add(of)}
            >
              <bdi>{labelOf(of)}</bdi>
            </button>
          )}
        </For>
      </div>
    </div>
  );
}
