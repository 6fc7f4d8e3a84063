import { type Element, For, Show } from "solid-js";
import { type Card, total } from "../../../shared/games/fish-eat-fish/cards.ts";
import { cardWord } from "../../../shared/games/fish-eat-fish/words.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { Octopus, Shark } from "./art.tsx";
import * as m from "./messages.ts";
import "./cards.css";

/** The printed side of a card. It is decorative: whatever holds it gives the name. */
export function CardFace(props: { readonly card: Card }): Element {
  return (
    <svg class="fef-card" viewBox="-45 -60 90 120" aria-hidden="true">
      <rect class="paper" x="-44" y="-59" width="88" height="118" rx="12" />
      <path
        class="waves"
        d="M-44 38q11-9 22 0t22 0 22 0 22 0v9a12 12 0 0 1-12 12h-64a12 12 0 0 1-12-12Z"
      />
      <g transform="translate(0 -8)">
        <Show when={props.card === "shark"}>
          <Shark />
        </Show>
        <Show when={props.card === "octopus"}>
          <Octopus />
        </Show>
        <Show when={total(props.card, 0) !== null}>
          <text y="26">{props.card}</text>
        </Show>
      </g>
    </svg>
  );
}

export function CardBack(): Element {
  return (
    <svg class="fef-card back" viewBox="-45 -60 90 120" aria-hidden="true">
      <rect class="paper" x="-44" y="-59" width="88" height="118" rx="12" />
      <For each={[-33, -11, 11, 33]}>
        {(y) => <path d={`M-30 ${y}q7.5-9 15 0t15 0 15 0 15 0`} />}
      </For>
    </svg>
  );
}

export function CardRow(props: { readonly cards: readonly Card[] }): Element {
  return (
    <span
      class="fef-card-row"
      role="img"
      aria-label={props.cards.map(cardWord).join(comma()) || m.noCards()}
    >
      <For each={props.cards}>{(card) => <CardFace card={card} />}</For>
    </span>
  );
}

interface HandProps {
  readonly cards: readonly Card[];
  /** The size of the stack that the card will fight for. */
  readonly size: number;
  readonly picked: Card | null;
  onTap(card: Card): void;
}

/** A button for each kind of card held, with what it would do in this contest. */
export function Hand(props: HandProps): Element {
  const copies = (card: Card): number => props.cards.filter((held) => held === card).length;
  const effect = (card: Card): string => {
    if (card === "shark") return m.sharkEffect();
    return card === "octopus"
      ? m.octopusEffect()
      : m.numberEffect({ total: total(card, props.size) ?? 0 });
  };
  const name = (card: Card): string =>
    m.handCard({ card, effect: effect(card).replace(/<\/?b>/g, ""), copies: copies(card) });
  return (
    <div class="fef-hand" role="group" aria-label={m.yourCards()}>
      <For each={[...new Set(props.cards)]}>
        {(card) => (
          <button
            type="button"
            class={{ pair: copies(card) > 1 }}
            aria-label={name(card)}
            aria-pressed={props.picked === card ? "true" : "false"}
            data-tap={`card:${card}`}
            onClick={() => props.onTap(card)}
          >
            <CardFace card={card} /> <span>{rich(effect(card), { b: (sum) => <b>{sum}</b> })}</span>
          </button>
        )}
      </For>
    </div>
  );
}
