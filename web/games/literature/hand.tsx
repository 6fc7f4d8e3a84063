import "./hand.css";
import { createMemo, createSignal, type Element, For, onSettled, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import {
  type Card,
  cardsOf,
  type Deck,
  type HalfSuit,
  halfSuitOf,
} from "../../../shared/games/literature/cards.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import { CardFace, spokenName, HalfSuitLabel } from "./card.tsx";
import * as m from "./messages.ts";
import { Mark } from "./notebook/mark.tsx";

/** An ask that waits for the player's next turn. */
export interface PlannedAsk {
  readonly of: Seat;
  /** Its place in the plan, from 1. */
  readonly order: number;
  readonly chance: number | null;
  /** Whether it is only offered, and not yet saved. */
  readonly suggested: boolean;
}

export interface HandProps {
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
  readonly planned?: ReadonlyMap<Card, PlannedAsk>;
  /** The half-suit to show open until the player opens another. */
  readonly likeliest?: HalfSuit | null;
  readonly whenEmpty?: string;
  onTap(card: Card): void;
}

/** The least room, in pixels, in which a half-suit's six cards are full-size targets. */
const ROW = { width: 290, height: 44 };
const MOST_COLUMNS = 3;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -6,
  ArrowDown: 6,
};

/** A row for each half-suit held, with gaps. If the rows cannot all fit, they fold and one is opened. */
export function Hand(props: HandProps): Element {
  const [room, setRoom] = createSignal({ width: 0, height: Infinity });
  const [unfolded, setUnfolded] = createSignal<HalfSuit | null>(null);
  const [visited, setVisited] = createSignal<Card | null>(null);
  let root: HTMLElement | undefined;
  onSettled(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    if (root) observer.observe(root);
    return () => observer.disconnect();
  });

  const holds = (card: Card): boolean => props.cards.includes(card);
  const hasGap = (half: HalfSuit): boolean => !cardsOf(props.deck, half).every(holds);
  const halves = createMemo(() => [
    ...new Set(props.cards.map((card) => halfSuitOf(props.deck, card))),
  ]);
  // The square root keeps the block of rows about as wide and as large as the table above it.
  const columns = (): number =>
    Math.max(
      1,
      Math.min(
        MOST_COLUMNS,
        Math.floor(room().width / ROW.width),
        Math.ceil(Math.sqrt(halves().length / 1.5)),
      ),
    );
  const folded = createMemo(
    () => Math.ceil(halves().length / columns()) * ROW.height > room().height,
  );
  const inUse = (): HalfSuit | null =>
    unfolded() ??
    (props.picked === null ? (props.likeliest ?? null) : halfSuitOf(props.deck, props.picked));
  const shown = createMemo(() =>
    folded()
      ? [halves().find((half) => half === inUse()) ?? halves().find(hasGap) ?? halves()[0]]
      : halves(),
  );
  const places = createMemo(() => shown().flatMap((half) => cardsOf(props.deck, half)));
  const tabStop = createMemo(
    () =>
      places().find((card) => card === visited()) ??
      places().find((card) => !holds(card)) ??
      places()[0],
  );
  const heldIn = (half: HalfSuit): string =>
    cardsOf(props.deck, half).filter(holds).map(spokenName).join(", ");

  const certainty = (card: Card): string | undefined => {
    const holder = props.certain?.get(card);
    return holder && m.certainHolder({ name: holder, card: spokenName(card) });
  };
  const certaintyIn = (half: HalfSuit): string | undefined =>
    cardsOf(props.deck, half).map(certainty).find(Boolean);
  const face = (card: Card): Element => (
    <CardFace card={card} gap={!holds(card)}>
      <Show when={certainty(card)}>
        <Mark chance={1} />
      </Show>
    </CardFace>
  );

  function step(event: KeyboardEvent, from: Card): void {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    root
      ?.querySelectorAll<HTMLElement>(".lit-row button")
      [places().indexOf(from) + STEPS[event.key]]?.focus();
  }

  return (
    <section
      class={["lit-hand", { folded: folded(), asking: props.asking }]}
      aria-label={props.label}
      ref={(element) => (root = element)}
    >
      <Show when={folded()}>
        <div class="lit-folds">
          <For each={halves()}>
            {(half) => (
              <button
                type="button"
                aria-label={m.fold({ half: halfSuitName(half), cards: heldIn(half) })}
                title={certaintyIn(half)}
                aria-expanded={shown().includes(half) ? "true" : "false"}
                data-tap={`fold:${half}`}
                onClick={() => setUnfolded(half)}
              >
                <For each={cardsOf(props.deck, half)}>{face}</For>
              </button>
            )}
          </For>
        </div>
      </Show>
      <div class="lit-rows" style={{ "--columns": folded() ? 1 : columns() }}>
        <For each={shown()} fallback={<p class="hint">{props.whenEmpty}</p>}>
          {(half) => (
            <div class="lit-row" role="group" aria-label={halfSuitName(half)}>
              <HalfSuitLabel half={half} />
              <For each={cardsOf(props.deck, half)}>
                {(card) => (
                  <button
                    type="button"
                    class={{ fresh: card === props.fresh }}
                    aria-label={m.place({ card: spokenName(card), held: holds(card) })}
                    title={certainty(card)}
                    aria-pressed={card === props.picked ? "true" : "false"}
                    tabindex={card === tabStop() ? 0 : -1}
                    onFocus={() => setVisited(card)}
                    onKeyDown={(event) => step(event, card)}
                    data-tap={`card:${card}`}
                    onClick={() => props.onTap(card)}
                  >
                    {face(card)}
                  </button>
                )}
              </For>
            </div>
          )}
        </For>
      </div>
    </section>
  );
}
