import { type Element, For, Show } from "solid-js";
import type { PlannedAsk } from "../../../../shared/games/literature/types.ts";
import { percent } from "../../../../shared/games/literature/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { CardFace, spokenName } from "../card.tsx";
import * as m from "./planner.messages.ts";

interface PlanAsksProps {
  readonly asks: readonly PlannedAsk[];
  readonly voice: Voice;
  /** Whether sure misses are skipped at this table, so that a signal needs marking. */
  readonly signals: boolean;
  /** Whether to warn that an ask would be skipped as things stand. */
  isSureMiss(ask: PlannedAsk): boolean;
  chanceOf(ask: PlannedAsk): number | null;
  onChange(asks: readonly PlannedAsk[]): void;
}

/** A plan's asks, in order. */
export function PlanAsks(props: PlanAsksProps): Element {
  let list: HTMLOListElement | undefined;
  const facts = ({ of, card }: PlannedAsk): { name: string; card: string } => ({
    name: props.voice.names[of],
    card: spokenName(card),
  });

  /** Rows stay where they are and swap contents, so the focus has to follow the ask. */
  function moveUp(index: number): void {
    if (index === 0) return;
    props.onChange(props.asks.toSpliced(index - 1, 2, props.asks[index], props.asks[index - 1]));
    list?.querySelectorAll<HTMLElement>(".lit-plan-up")[index - 1].focus();
  }

  function remove(index: number): void {
    if (index === props.asks.length - 1) list?.focus();
    props.onChange(props.asks.toSpliced(index, 1));
  }

  return (
    <ol
      class="bare-list lit-plan-asks"
      aria-label={m.asks()}
      tabindex={-1}
      ref={(element) => (list = element)}
    >
      <For each={props.asks} keyed={false}>
        {(ask, index) => (
          <li>
            <CardFace card={ask().card} />
            <span class="lit-plan-target">
              <bdi>{props.voice.names[ask().of]}</bdi>
              <Show when={props.chanceOf(ask())}>
                {(chance) => <small>{m.chance({ chance: percent(chance()) })}</small>}
              </Show>
              <Show when={!ask().signal && props.isSureMiss(ask())}>
                <small class="problem">{m.sureMiss()}</small>
              </Show>
            </span>
            <Show when={props.signals}>
              <label class="lit-plan-check">
                <input
                  type="checkbox"
                  aria-label={m.signalAsk(facts(ask()))}
                  checked={ask().signal === true}
                  onChange={(event) =>
                    props.onChange(
                      props.asks.with(index, { ...ask(), signal: event.currentTarget.checked }),
                    )
                  }
                />
                {m.signal()}
              </label>
            </Show>
            <button
              type="button"
              class="button quiet icon lit-plan-up"
              aria-label={m.moveUp(facts(ask()))}
              aria-disabled={index === 0 ? "true" : "false"}
              onClick={() => moveUp(index)}
            >
              <Icon name="up" />
            </button>
            <IconButton name="close" label={m.remove(facts(ask()))} onClick={() => remove(index)} />
          </li>
        )}
      </For>
    </ol>
  );
}
