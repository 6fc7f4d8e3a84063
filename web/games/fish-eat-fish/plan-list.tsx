import { type Element, flush, For, Show } from "solid-js";
import { CARDS } from "../../../shared/games/fish-eat-fish/cards.ts";
import { routeOf, spareCards } from "../../../shared/games/fish-eat-fish/plan.ts";
import type { PlannedMove } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardName, contentOf } from "../../../shared/games/fish-eat-fish/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Icon } from "../../ui/icon.tsx";
import type { PlanMovesProps } from "./plan-moves.tsx";

function inWords(planned: PlannedMove, voice: Voice): string {
  const route = routeOf(planned);
  if (!route) return planned.move;
  const { from, to } = route;
  if (route.kind === "slide") return `Slide from ${from} to ${to}`;
  if (planned.target?.seat === null) return `Eat the neutral fish on ${to} from ${from}`;
  return `Attack ${contentOf(planned.target, voice)} on ${to} from ${from}`;
}

/** The planned moves in words, each with its card and buttons to reorder and remove it. */
export function PlanList(props: PlanMovesProps): Element {
  let list: HTMLOListElement | undefined;

  /** Rows stay where they are and swap contents, so the focus has to be sent after its move. */
  function rearrange(moves: readonly PlannedMove[], row: number): void {
    props.onChange(moves);
    flush();
    (list?.children[row]?.querySelector("button") ?? list)?.focus();
  }

  function raise(index: number): void {
    const { moves } = props;
    if (index > 0)
      rearrange(moves.toSpliced(index - 1, 2, moves[index], moves[index - 1]), index - 1);
  }

  function setCard(index: number, name: string): void {
    const { move, target } = props.moves[index];
    const card = CARDS.find((known) => known === name);
    props.onChange(props.moves.with(index, { move, card, target }));
  }

  return (
    <ol class="fef-plan-list" aria-label="Planned moves" tabindex={-1} ref={(ol) => (list = ol)}>
      <For each={props.moves} keyed={false}>
        {(planned, index) => (
          <li>
            <span>{inWords(planned(), props.voice)}</span>
            <button
              type="button"
              class="button quiet icon raise"
              aria-label={`Put move ${index + 1} earlier`}
              aria-disabled={index === 0 ? "true" : "false"}
              onClick={() => raise(index)}
            >
              <Icon name="back" />
            </button>
            <button
              type="button"
              class="button quiet icon"
              aria-label={`Remove move ${index + 1}`}
              onClick={() => rearrange(props.moves.toSpliced(index, 1), Math.max(index - 1, 0))}
            >
              <Icon name="close" />
            </button>
            <Show when={typeof planned().target?.seat === "number"}>
              <select
                class="input"
                aria-label={`Card for move ${index + 1}`}
                onChange={(event) => setCard(index, event.currentTarget.value)}
              >
                <option value="" selected={!planned().card}>
                  Wait for me to choose a card
                </option>
                <For
                  each={CARDS.filter(
                    (card) => card === planned().card || spareCards(props.view, []).includes(card),
                  )}
                >
                  {(card) => (
                    <option value={card} selected={card === planned().card}>
                      Play {cardName(card)}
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
