import { certainAsks, certainHalves } from "../../../../shared/games/literature/knowledge.ts";
import "./pages.css";
import { createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import {
  type Card,
  cardsOf,
  type HalfSuit,
  halfSuitOf,
} from "../../../../shared/games/literature/cards.ts";
import { explain } from "../../../../shared/games/literature/reasons/words.ts";
import { factsFrom, reasonsFrom } from "../../../../shared/games/literature/reasons/reasons.ts";
import type { View } from "../../../../shared/games/literature/types.ts";
import {
  cardName,
  describe,
  halfSuitName,
  percent,
} from "../../../../shared/games/literature/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { HalfSuitPicker } from "../half-suit-picker.tsx";
import { type Cell, Grid, type Places } from "./grid.tsx";
import * as m from "./messages.ts";
import type { Notebook } from "./notebook.ts";

export interface PagesProps {
  readonly notebook: Notebook;
  readonly view: View;
  readonly voice: Voice;
  /** The card that the player is about to ask for. The notebook turns to its page. */
  readonly wanted: Card | null;
  /** The card that was last asked for, on whose page the notebook otherwise opens. */
  readonly lastAsked: Card | null;
}

/** The notebook: a page for each half-suit, and the reason for any entry in it. */
export default function Pages(props: PagesProps): Element {
  const halfOf = (card: Card): HalfSuit => halfSuitOf(props.view.options.deck, card);
  const wanted = createMemo(() => props.wanted);
  const [turnedTo, turnTo] = createSignal<HalfSuit | null>((before) => {
    const card = wanted() ?? (before ? null : untrack(() => props.lastAsked));
    return card ? untrack(() => halfOf(card)) : (before ?? null);
  });
  const half = createMemo(() => {
    const { open, hand } = props.view;
    return open.find((one) => one === turnedTo()) ?? hand.map(halfOf).at(0) ?? open[0];
  });
  const [picked, setPicked] = createSignal<Cell | null>(() => (half(), null));
  const reasons = createMemo(() => {
    const record = props.notebook.record();
    return record && (props.notebook.deduces() ? reasonsFrom : factsFrom)(record.view, record.log);
  });
  const places = createMemo((): Places | null => {
    if (props.notebook.deduces()) return props.notebook.reading()?.places ?? null;
    const facts = reasons();
    return (
      facts &&
      new Map(
        Array.from(facts, ([card, row]) => [card, row.map((fact) => fact && Number(fact.held))]),
      )
    );
  });
  const asks = (): string[] =>
    (props.notebook.record()?.log ?? [])
      .filter(({ event }) => event.kind === "ask" && halfOf(event.card) === half())
      .map((line) => describe(line, props.voice, props.view.options))
      .toReversed();

  function certainty(one: HalfSuit): string | undefined {
    const known = props.notebook.known();
    if (certainHalves(props.view, known).includes(one)) return m.certainClaim();
    const asks = [...certainAsks(props.view, known).keys()];
    return asks.some((card) => halfOf(card) === one) ? m.certainAsk() : undefined;
  }

  function caption(): string {
    if (props.notebook.failed()) return m.failed();
    if (!props.notebook.record()) return m.waiting();
    if (!places()) return m.workingOut();
    const cell = picked();
    const chance = cell && places()?.get(cell.card)?.[cell.seat];
    if (!cell || typeof chance !== "number")
      return props.notebook.deduces() ? m.key() : m.factsKey();
    const { seat, card } = cell;
    return chance === 0 || chance === 1
      ? explain({ seat, card, held: chance === 1 }, reasons()?.get(card)?.[seat], props.voice)
      : m.holdsInSomeDeals({
          name: props.voice.names[seat],
          card: cardName(card),
          chance: percent(chance),
        });
  }

  return (
    <div class="lit-notebook">
      <HalfSuitPicker view={props.view} value={half()} certainty={certainty} onPick={turnTo} />
      <Grid
        label={m.whoHolds({ half: halfSuitName(half()) })}
        cards={cardsOf(props.view.options.deck, half())}
        places={places()}
        factsOnly={!props.notebook.deduces()}
        voice={props.voice}
        picked={picked()}
        onPick={setPicked}
      />
      <div class="lit-notebook-why">
        <p
          class={{ hint: !picked(), problem: props.notebook.failed() }}
          aria-live="polite"
          aria-busy={places() || props.notebook.failed() ? "false" : "true"}
        >
          {caption()}
        </p>
        <Show when={props.notebook.failed()}>
          <button type="button" class="button" onClick={() => props.notebook.retry()}>
            {m.tryAgain()}
          </button>
        </Show>
      </div>
      <Show when={!props.notebook.deduces() && asks().length > 0}>
        <ol
          class="lit-notebook-asks"
          aria-label={m.asksIn({ half: halfSuitName(half()) })}
          tabindex={0}
        >
          <For each={asks()} keyed={false}>
            {(ask) => <li>{ask()}</li>}
          </For>
        </ol>
      </Show>
    </div>
  );
}
