import { type Element, For, Show } from "solid-js";
import type { PlannedAsk } from "../../../shared/games/literature/types.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Icon } from "../../ui/icon.tsx";
import { CardFace, spokenName } from "./card.tsx";

export interface PlanAsksProps {
  readonly asks: readonly PlannedAsk[];
  readonly voice: Voice;
  /** Whether sure misses are skipped at this table, so that a signal needs marking. */
  readonly signals: boolean;
  /** Whether to warn that an ask would be skipped as things stand. */
  isSureMiss(ask: PlannedAsk): boolean;
  onChange(asks: readonly PlannedAsk[]): void;
}

/** A plan's asks, in order. */
export function PlanAsks(props: PlanAsksProps): Element {
  let list: HTMLOListElement | undefined;
  const nameOf = ({ of, card }: PlannedAsk): string =>
    `${props.voice.names[of]} for the ${spokenName(card)}`;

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
      aria-label="Planned asks"
      tabindex={-1}
      ref={(element) => (list = element)}
    >
      <For each={props.asks} keyed={false}>
        {(ask, index) => (
          <li>
            <CardFace card={ask().card} />
            <span class="lit-plan-target">
              <bdi>{props.voice.names[ask().of]}</bdi>
              <Show when={!ask().signal && props.isSureMiss(ask())}>
                <small class="problem">Sure miss</small>
              </Show>
            </span>
            <Show when={props.signals}>
              <label class="lit-plan-check">
                <input
                  type="checkbox"
                  aria-label={`Signal: ${nameOf(ask())}`}
                  checked={ask().signal === true}
                  onChange={(event) =>
                    props.onChange(
                      props.asks.with(index, { ...ask(), signal: event.currentTarget.checked }),
                    )
                  }
                />
                Signal
              </label>
            </Show>
            <button
              type="button"
              class="button quiet icon lit-plan-up"
              aria-label={`Move up: ${nameOf(ask())}`}
              aria-disabled={index === 0 ? "true" : "false"}
              onClick={() => moveUp(index)}
            >
              <Icon name="back" />
            </button>
            <button
              type="button"
              class="button quiet icon"
              aria-label={`Remove: ${nameOf(ask())}`}
              onClick={() => remove(index)}
            >
              <Icon name="close" />
            </button>
          </li>
        )}
      </For>
    </ol>
  );
}
