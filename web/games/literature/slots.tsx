import "./slots.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import { cardsOf, type HalfSuit, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import { scoreOf } from "../../../shared/games/literature/play.ts";
import { teamName } from "../../../shared/games/literature/teams.ts";
import type { Literature, View } from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName, seatLabel } from "../../../shared/games/literature/words.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { CardFace, HalfSuitLabel } from "./card.tsx";
import * as m from "./messages.ts";
import { TeamMark } from "./ring.tsx";

export interface SlotsProps {
  readonly scene: Scene<Literature>;
  readonly view: View;
  readonly log: readonly Entry<Literature>[];
  readonly voice: Voice;
  /** The half-suit of a claim that is on its way. */
  readonly claiming: HalfSuit | null;
}

/** The score, and who won each half-suit. A tap shows where the claimed cards really were. */
export function Slots(props: SlotsProps): Element {
  const [open, setOpen] = createSignal(false);
  const claims = createMemo(() =>
    props.log.filter(({ event }) => event.kind === "claim").toReversed(),
  );
  return (
    <>
      <div class="lit-slots">
        <span class="lit-score" aria-hidden="true">
          <TeamMark team={0} /> {teamName(0)}{" "}
          <b>
            {scoreOf(props.view, 0)} : {scoreOf(props.view, 1)}
          </b>{" "}
          {teamName(1)} <TeamMark team={1} />
        </span>
        <span class="lit-slot-grid" aria-hidden="true">
          <For each={halfSuitsIn(props.view.options.deck)}>
            {(half) => (
              <span
                class={[
                  "lit-slot",
                  { gone: !props.view.open.includes(half), claiming: half === props.claiming },
                ]}
                data-team={props.view.won[half] ?? undefined}
              >
                <HalfSuitLabel half={half} />
              </span>
            )}
          </For>
        </span>
        <button
          type="button"
          aria-label={m.score({
            first: teamName(0),
            firstScore: scoreOf(props.view, 0),
            second: teamName(1),
            secondScore: scoreOf(props.view, 1),
          })}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        />
      </div>
      <Sheet open={open()} title={m.claimsSoFar()} onClose={() => setOpen(false)}>
        <div class="flow lit-claims" tabindex={0}>
          <For each={claims()} fallback={<p>{m.nothingClaimed()}</p>}>
            {(entry) => <Reveal entry={entry} view={props.view} voice={props.voice} />}
          </For>
          <Show when={props.view.open.length > 0}>
            <p class="hint">
              {m.unclaimed({ halves: props.view.open.map(halfSuitName).join(", ") })}
            </p>
          </Show>
        </div>
      </Sheet>
    </>
  );
}

function Reveal(
  props: Pick<SlotsProps, "view" | "voice"> & { readonly entry: Entry<Literature> },
): Element {
  return (
    <Show when={props.entry.event.kind === "claim" && props.entry.event}>
      {(verdict) => (
        <figure>
          <figcaption>{describe(props.entry, props.voice, props.view.options)}</figcaption>
          <ul class="bare-list" aria-label={m.whoHeld()}>
            <For each={cardsOf(props.view.options.deck, verdict().half)}>
              {(card, index) => (
                <li class={{ problem: verdict().truth[index()] !== verdict().holders[index()] }}>
                  <CardFace card={card} />
                  <bdi>{seatLabel(props.voice, verdict().truth[index()])}</bdi>
                </li>
              )}
            </For>
          </ul>
        </figure>
      )}
    </Show>
  );
}
