import { type Element, flush, For, Show } from "solid-js";
import { type Card, CARDS } from "../../../../shared/games/fish-eat-fish/cards.ts";
import { hasEnough } from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import type { PlannedMove, View } from "../../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../../shared/games/fish-eat-fish/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { moveInWords } from "./words.ts";
import { withoutMove } from "./queue.ts";
import * as m from "./planner.messages.ts";

interface PlanListProps {
  readonly view: View;
  readonly voice: Voice;
  readonly moves: readonly PlannedMove[];
  /** The cards that are spoken for by the defence. */
  readonly defend: readonly Card[];
  onChange(moves: readonly PlannedMove[]): void;
}

/** The move in another's place, where it is a fallback just if that one was. */
function inPlaceOf({ fallback }: PlannedMove, { move, card, target }: PlannedMove): PlannedMove {
  return { move, ...(card && { card }), ...(target && { target }), ...(fallback && { fallback }) };
}

/** The planned moves in words, each with its card and buttons to reorder and remove it. */
export function PlanList(props: PlanListProps): Element {
  let list: HTMLOListElement | undefined;

  /** Rows stay where they are and swap contents, so the focus has to be sent after its move. */
  function rearrange(moves: readonly PlannedMove[], row: number): void {
    props.onChange(moves);
    flush();
    (list?.children[row]?.querySelector("button") ?? list)?.focus();
  }

  function raise(index: number): void {
    const { moves } = props;
    if (index === 0) return;
    const [upper, lower] = [moves[index - 1], moves[index]];
    const swapped = [inPlaceOf(upper, lower), inPlaceOf(lower, upper)];
    rearrange(moves.toSpliced(index - 1, 2, ...swapped), index - 1);
  }

  function remove(index: number): void {
    rearrange(withoutMove(props.moves, index), Math.max(index - 1, 0));
  }

  function withCard(index: number, card: Card | undefined): PlannedMove[] {
    const planned = props.moves[index];
    return props.moves.with(index, inPlaceOf(planned, { ...planned, card }));
  }

  function setCard(index: number, name: string): void {
    const card = CARDS.find((known) => known === name);
    props.onChange(withCard(index, card));
  }

  const canPlay = (index: number, card: Card): boolean =>
    hasEnough(props.view, { moves: withCard(index, card), defend: props.defend }, card);

  return (
    <ol class="fef-plan-list" aria-label={m.plannedMoves()} tabindex={-1} ref={(ol) => (list = ol)}>
      <For each={props.moves} keyed={false}>
        {(planned, index) => (
          <li>
            <span>{moveInWords(planned(), index, props.voice)}</span>
            <button
              type="button"
              class="button quiet icon raise"
              aria-label={m.raise({ number: index + 1 })}
              aria-disabled={index === 0 ? "true" : "false"}
              onClick={() => raise(index)}
            >
              <Icon name="up" />
            </button>
            <IconButton
              name="close"
              label={m.remove({ number: index + 1 })}
              onClick={() => remove(index)}
            />
            <Show when={typeof planned().target?.seat === "number"}>
              <select
                class="input"
                aria-label={m.cardFor({ number: index + 1 })}
                onChange={(event) => setCard(index, event.currentTarget.value)}
              >
                <option value="" selected={!planned().card}>
                  {m.waitForMe()}
                </option>
                <For each={CARDS.filter((card) => card === planned().card || canPlay(index, card))}>
                  {(card) => (
                    <option value={card} selected={card === planned().card}>
                      {m.play({ card: cardName(card) })}
                    </option>
                  )}
                </For>
              </select>
            </Show>
          </li>
        )}
      </For>
    </ol>
  );
}
