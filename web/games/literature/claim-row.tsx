import { createUniqueId, type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Card } from "../../../shared/games/literature/cards.ts";
import { seatLabel } from "../../../shared/games/literature/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import { CardFace, spokenName } from "./card.tsx";
import * as m from "./claim.messages.ts";

export interface ClaimRowProps {
  readonly card: Card;
  readonly voice: Voice;
  /** Who may be named. */
  readonly candidates: readonly Seat[];
  readonly holder: Seat | null;
  /** Whether the holder is known, which leaves nothing to choose. */
  readonly known: boolean;
  onPick(holder: Seat): void;
}

/** One card of a claim, and who is said to hold it. */
export function ClaimRow(props: ClaimRowProps): Element {
  const group = createUniqueId();
  const fact = (): string =>
    props.holder === null ? m.noTeammate() : seatLabel(props.voice, props.holder);
  return (
    <div
      class="lit-claim-row"
      role="group"
      aria-label={m.whoHolds({ card: spokenName(props.card) })}
    >
      <CardFace card={props.card} />
      <Show when={!props.known && props.candidates.length > 0} fallback={<p>{fact()}</p>}>
        <div class="choice-segments">
          <For each={props.candidates}>
            {(seat) => (
              <label data-tap={`holder:${props.card}:${seat}`}>
                <input
                  type="radio"
                  name={group}
                  checked={seat === props.holder}
                  onChange={() => props.onPick(seat)}
                />
                <bdi>{seatLabel(props.voice, seat)}</bdi>
              </label>
            )}
          </For>
        </div>
      </Show>
    </div>
  );
}
