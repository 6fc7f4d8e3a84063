import "./slots.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import { cardsOf, type HalfSuit, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import { scoreOf } from "../../../shared/games/literature/play.ts";
import { TEAM_NAMES } from "../../../shared/games/literature/teams.ts";
import type { Literature, View } from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { subject, type Voice } from "../../../shared/voice.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { CardFace } from "./card.tsx";
import { HalfSuitLabel } from "./half-suit-label.tsx";
import { TeamMark } from "./ring.tsx";

export interface SlotsProps {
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
  const score = (): string =>
    `${TEAM_NAMES[0]} ${scoreOf(props.view, 0)}, ${TEAM_NAMES[1]} ${scoreOf(props.view, 1)}`;
  return (
    <>
      <div class="lit-slots">
        <span class="lit-score" aria-hidden="true">
          <TeamMark team={0} /> {TEAM_NAMES[0]}{" "}
          <b>
            {scoreOf(props.view, 0)} : {scoreOf(props.view, 1)}
          </b>{" "}
          {TEAM_NAMES[1]} <TeamMark team={1} />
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
          aria-label={`${score()}. Show the claims`}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        />
      </div>
      <Sheet open={open()} title="Claims so far" onClose={() => setOpen(false)}>
        <div class="flow lit-claims" tabindex={0}>
          <For each={claims()} fallback={<p>Nothing has been claimed yet.</p>}>
            {(entry) => <Reveal entry={entry} view={props.view} voice={props.voice} />}
          </For>
          <Show when={props.view.open.length > 0}>
            <p class="hint">Unclaimed: {props.view.open.map(halfSuitName).join(", ")}.</p>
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
          <ul class="bare-list" aria-label="Who held each card">
            <For each={cardsOf(props.view.options.deck, verdict().half)}>
              {(card, index) => (
                <li class={{ problem: verdict().truth[index()] !== verdict().holders[index()] }}>
                  <CardFace card={card} />
                  <bdi>{subject(props.voice, verdict().truth[index()])}</bdi>
                </li>
              )}
            </For>
          </ul>
        </figure>
      )}
    </Show>
  );
}
