import "./evidence.css";
import { type Element, For, Show } from "solid-js";
import { halfSuitOf } from "../../../../shared/games/literature/cards.ts";
import type { Position } from "../../../../shared/games/literature/puzzles/position.ts";
import {
  isInference,
  type SolutionStep,
} from "../../../../shared/games/literature/puzzles/solution.ts";
import { puzzleVoice } from "../../../../shared/games/literature/puzzles/words.ts";
import { explain } from "../../../../shared/games/literature/reasons/words.ts";
import { pair } from "../../../../shared/games/literature/words.ts";
import { rich } from "../../../ui/rich.tsx";
import { CardFace } from "../card.tsx";
import * as m from "./messages.ts";

interface EvidenceProps {
  readonly position: Position;
  /** The moves to pick out, by their index. */
  readonly cited?: ReadonlySet<number>;
}

/** All that a puzzle's solver has to go on: their hand, and the asks. */
export function Evidence(props: EvidenceProps): Element {
  const halfOf = (card: string): string => halfSuitOf(props.position.view.options.deck, card);
  return (
    <div class="lit-evidence">
      <section class="lit-evidence-hand" aria-label={m.yourHand()}>
        <span aria-hidden="true">{m.yourHand()}</span>
        <For each={props.position.view.hand}>
          {(card) => (
            <span class={{ raised: halfOf(card) === props.position.focus }}>
              <CardFace card={card} full />
            </span>
          )}
        </For>
      </section>
      <ol class="panel lit-evidence-asks" aria-label={m.asks()}>
        <For each={props.position.log}>
          {({ n, seat, event }) => (
            <Show when={event.kind === "ask" && event}>
              {(ask) => (
                <li class={{ cited: props.cited?.has(n) === true }}>
                  <span class="lit-evidence-number">{n + 1}</span>
                  <span class="lit-evidence-ask">
                    {rich(m.asked(pair(puzzleVoice(), seat, ask().of)), {
                      card: () => (
                        <span class="lit-evidence-card">
                          <CardFace card={ask().card} />
                        </span>
                      ),
                    })}
                  </span>
                  <span class={["lit-evidence-outcome", { hit: ask().hit }]}>
                    {ask().hit ? m.got() : m.missed()}
                  </span>
                </li>
              )}
            </Show>
          )}
        </For>
      </ol>
      <details>
        <summary>{m.help()}</summary>
        <ul>
          <li>{m.helpHalves()}</li>
          <li>{m.helpAsker()}</li>
          <li>{m.helpOutcome()}</li>
        </ul>
      </details>
    </div>
  );
}

export function Solution(props: { readonly steps: readonly SolutionStep[] }): Element {
  return (
    <section class="panel flow lit-solution">
      <h2>{m.solution()}</h2>
      <ol>
        <For each={props.steps}>
          {(step) => (
            <li class={{ finding: isInference(step) }}>
              <span aria-hidden="true">
                <CardFace card={step.card} gap={!step.held} />
              </span>
              {explain(step, step.reason, puzzleVoice())}
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}
