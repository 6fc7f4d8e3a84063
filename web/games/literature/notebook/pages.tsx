import "./pages.css";
import { createMemo, createSignal, type Element, Show, untrack } from "solid-js";
import {
  type Card,
  cardsOf,
  type HalfSuit,
  halfSuitOf,
} from "../../../../shared/games/literature/cards.ts";
import { explain } from "../../../../shared/games/literature/reasons-words.ts";
import { reasonsFrom } from "../../../../shared/games/literature/reasons.ts";
import type { View } from "../../../../shared/games/literature/types.ts";
import { cardName, halfSuitName, percent } from "../../../../shared/games/literature/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { HalfSuitPicker } from "../half-suit-picker.tsx";
import { type Cell, Grid } from "./grid.tsx";
import * as m from "./messages.ts";
import type { Notebook } from "./notebook.ts";
import { certainAsks, certainClaims } from "./reading.ts";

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
    const position = props.notebook.position();
    return position && reasonsFrom(position.view, position.log);
  });

  function certainty(one: HalfSuit): string | undefined {
    const known = props.notebook.known();
    if (certainClaims(props.view, known).includes(one)) return m.certainClaim();
    const asks = [...certainAsks(props.view, known).keys()];
    return asks.some((card) => halfOf(card) === one) ? m.certainAsk() : undefined;
  }

  function caption(): string {
    if (props.notebook.failed()) return m.failed();
    if (!props.notebook.position()) return m.waiting();
    const reading = props.notebook.reading();
    if (!reading) return m.workingOut();
    const cell = picked();
    const chance = cell && reading.places.get(cell.card)?.[cell.seat];
    if (!cell || typeof chance !== "number") return m.key();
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
        reading={props.notebook.reading()}
        voice={props.voice}
        picked={picked()}
        onPick={setPicked}
      />
      <div class="lit-notebook-why">
        <p
          class={{ hint: !picked(), problem: props.notebook.failed() }}
          aria-live="polite"
          aria-busy={props.notebook.reading() || props.notebook.failed() ? "false" : "true"}
        >
          {caption()}
        </p>
        <Show when={props.notebook.failed()}>
          <button type="button" class="button" onClick={() => props.notebook.retry()}>
            {m.tryAgain()}
          </button>
        </Show>
      </div>
    </div>
  );
}
