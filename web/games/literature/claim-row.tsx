import { createUniqueId, type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Card } from "../../../shared/games/literature/cards.ts";
import { teamOf } from "../../../shared/games/literature/teams.ts";
import { seatLabel } from "../../../shared/games/literature/words.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { CardFace, spokenName } from "./card.tsx";
import * as m from "./claim.messages.ts";

interface ClaimRowProps {
  readonly card: Card;
  readonly voice: Voice;
  readonly seats: Scene["seats"];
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
  const person = (seat: Seat): Element => (
    <>
      <span class="lit-claim-face" data-team={teamOf(seat)}>
        <Avatar seat={props.seats[seat] ?? {}} />
      </span>
      <bdi>{seatLabel(props.voice, seat)}</bdi>
    </>
  );
  return (
    <div
      class="lit-claim-row"
      role="group"
      aria-label={m.whoHolds({ card: spokenName(props.card) })}
    >
      <CardFace card={props.card} />
      <Show
        when={!props.known && props.candidates.length > 0}
        fallback={<p>{props.holder === null ? m.noTeammate() : person(props.holder)}</p>}
      >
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
                {person(seat)}
              </label>
            )}
          </For>
        </div>
      </Show>
    </div>
  );
}
