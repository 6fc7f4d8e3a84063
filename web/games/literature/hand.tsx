import "./hand.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import {
  type Card,
  cardsOf,
  type Deck,
  HALF_SUIT_SIZE,
  type HalfSuit,
  halfSuitOf,
} from "../../../shared/games/literature/cards.ts";
import { halfSuitName, percent } from "../../../shared/games/literature/words.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import { CardFace, spokenName } from "./card.tsx";
import * as m from "./messages.ts";
import { Mark } from "./notebook/mark.tsx";

/** An ask that waits for the player's next turn. */
export interface Ghost {
  readonly of: Seat;
  /** Its place in the plan, from 1. */
  readonly order: number;
  readonly chance: number | null;
  /** Whether it is only offered, and not yet saved. */
  readonly suggested: boolean;
}

interface HandProps {
  readonly label: string;
  readonly deck: Deck;
  readonly cards: readonly Card[];
  /** Whether the gaps can be picked now. */
  readonly asking: boolean;
  readonly picked: Card | null;
  /** The card that was won last. */
  readonly fresh: Card | null;
  /** For each gap that an opponent is certain to hold, their name. */
  readonly certain?: ReadonlyMap<Card, string>;
  /** The asks to draw as ghosts. A tap on a saved one removes it. */
  readonly planned?: ReadonlyMap<Card, Ghost>;
  /** The half-suit to show open until the player opens another. */
  readonly likeliest?: HalfSuit | null;
  readonly whenEmpty?: string;
  onTap(card: Card): void;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The cards held, fanned by half-suit. One half-suit is open, and shows the cards that it lacks. */
export function Hand(props: HandProps): Element {
  const held = createMemo(() => props.cards.join());
  // A card won or lost changes what is worth asking for, so the likeliest opens again.
  const [opened, setOpened] = createSignal<HalfSuit | null>(() => (held(), null));
  const [visited, setVisited] = createSignal<Card | null>(null);
  let row: HTMLElement | undefined;

  const holds = (card: Card): boolean => props.cards.includes(card);
  const halfOf = (card: Card): HalfSuit => halfSuitOf(props.deck, card);
  const six = (half: HalfSuit): readonly Card[] => cardsOf(props.deck, half);
  const heldIn = (half: HalfSuit): Card[] => six(half).filter(holds);
  const halves = createMemo(() => [...new Set(props.cards.map(halfOf))]);
  // A complete half-suit comes last, since it has nothing to ask for.
  const fullestFirst = (a: HalfSuit, b: HalfSuit): number =>
    (heldIn(b).length % HALF_SUIT_SIZE) - (heldIn(a).length % HALF_SUIT_SIZE);
  const open = createMemo(() =>
    [
      opened(),
      props.picked ? halfOf(props.picked) : null,
      props.likeliest,
      ...Array.from(props.certain?.keys() ?? [], halfOf),
      ...halves().toSorted(fullestFirst),
    ].find((half) => half && halves().includes(half)),
  );
  const tabStop = (half: HalfSuit): Card =>
    six(half).find((card) => card === visited()) ??
    six(half).find((card) => !holds(card)) ??
    six(half)[0];

  function certainty(card: Card): string | undefined {
    const holder = props.certain?.get(card);
    return holder && m.certainHolder({ name: holder, card: spokenName(card) });
  }
  function planning(card: Card): string | undefined {
    const ask = props.planned?.get(card);
    if (!ask) return;
    const { order, suggested, chance } = ask;
    const words = m.plannedPlace({ order, suggested, card: spokenName(card) });
    return chance === null ? words : [words, m.chance({ chance: percent(chance) })].join(comma());
  }
  const turnOf = (card: Card): number => props.planned?.get(card)?.order ?? Number.MAX_VALUE;
  const firstPlanned = (half: HalfSuit): Card =>
    six(half).reduce((first, card) => (turnOf(card) < turnOf(first) ? card : first));
  const order = (card: Card): Element => (
    <Show when={props.planned?.get(card)}>
      {(ask) => (
        <i
          class={["lit-order", { suggested: ask().suggested }]}
          data-order={ask().order}
          data-chance={ask().chance === null ? undefined : percent(ask().chance ?? 0)}
        />
      )}
    </Show>
  );

  function step(event: KeyboardEvent, from: number): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    row?.querySelectorAll("button")[from + STEPS[event.key]]?.focus();
  }

  return (
    <section class={["lit-hand", { asking: props.asking }]} aria-label={props.label}>
      <div class="lit-fan" style={{ "--cards": props.cards.length, "--halves": halves().length }}>
        <For each={halves()}>
          {(half) => (
            <button
              type="button"
              style={{ "--held": heldIn(half).length }}
              aria-label={m.fold({
                half: halfSuitName(half),
                cards: heldIn(half).map(spokenName).join(comma()),
              })}
              title={six(half).map(certainty).find(Boolean)}
              aria-description={planning(firstPlanned(half))}
              aria-expanded={half === open() ? "true" : "false"}
              data-tap={`fold:${half}`}
              onClick={() => setOpened(half)}
            >
              <For each={heldIn(half)}>
                {(card) => (
                  <span
                    class={{ fresh: card === props.fresh }}
                    style={{ "--at": props.cards.indexOf(card) }}
                  >
                    <CardFace card={card} full />
                  </span>
                )}
              </For>
              <small>
                {order(firstPlanned(half))}
                <Show when={six(half).some(certainty)}>
                  <Mark chance={1} />
                </Show>
              </small>
            </button>
          )}
        </For>
      </div>
      <Show when={open()} fallback={<p class="hint">{props.whenEmpty}</p>}>
        {(half) => (
          <div
            class="lit-row"
            role="group"
            aria-label={halfSuitName(half())}
            ref={(element) => (row = element)}
          >
            <For each={six(half())}>
              {(card, at) => (
                <button
                  type="button"
                  aria-label={m.place({ card: spokenName(card), held: holds(card) })}
                  title={certainty(card)}
                  aria-description={planning(card)}
                  aria-pressed={card === props.picked ? "true" : "false"}
                  tabindex={card === tabStop(half()) ? 0 : -1}
                  onFocus={() => setVisited(card)}
                  onKeyDown={(event) => step(event, at())}
                  data-tap={`card:${card}`}
                  onClick={() => (setOpened(half()), props.onTap(card))}
                >
                  <CardFace card={card} gap={!holds(card)}>
                    {order(card)}
                    <Show when={certainty(card)}>
                      <Mark chance={1} />
                    </Show>
                  </CardFace>
                </button>
              )}
            </For>
          </div>
        )}
      </Show>
    </section>
  );
}
