import "./slots.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import { cardsOf, type HalfSuit, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import { scoreOf } from "../../../shared/games/literature/play.ts";
import { teamName } from "../../../shared/games/literature/teams.ts";
import type { Literature, View } from "../../../shared/games/literature/types.ts";
import { describe, halfSuitName, seatLabel } from "../../../shared/games/literature/words.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { CardFace, HalfSuitLabel } from "./card.tsx";
import * as m from "./messages.ts";

interface SlotsProps {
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
  // A bot's next ask may follow at once, and must not cut the claim short.
  const fresh = createMemo<Entry<Literature> | undefined>(
    (before) => {
      const [last] = claims();
      return last?.n === before?.n || last?.n === props.log.at(-1)?.n ? last : undefined;
    },
    { equals: (a, b) => a?.n === b?.n },
  );
  return (
    <>
      <div class="lit-slots">
        <For each={[0, 1] as const}>
          {(team) => (
            <span class="lit-pile" data-team={team} aria-hidden="true">
              <span class="lit-score">
                <b>{scoreOf(props.view, team)}</b>
                <span>{teamName(team)}</span>
              </span>
              <span class="lit-won">
                <For
                  each={halfSuitsIn(props.view.options.deck).filter(
                    (half) => props.view.won[half] === team,
                  )}
                >
                  {(half) => <HalfSuitLabel half={half} />}
                </For>
              </span>
            </span>
          )}
        </For>
        <Show when={props.claiming}>{(half) => <HalfSuitLabel half={half()} />}</Show>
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
      <Show when={fresh()} keyed>
        {(entry) => (
          <div class="lit-turning" aria-hidden="true">
            <Reveal entry={entry} view={props.view} voice={props.voice} />
          </div>
        )}
      </Show>
      <Sheet open={open()} title={m.claimsSoFar()} onClose={() => setOpen(false)}>
        <div class="flow lit-claims" tabindex={0}>
          <For each={claims()} fallback={<p>{m.nothingClaimed()}</p>}>
            {(entry) => <Reveal entry={entry} view={props.view} voice={props.voice} />}
          </For>
          <Show when={props.view.open.length > 0}>
            <p class="hint">
              {m.unclaimed({ halves: props.view.open.map(halfSuitName).join(comma()) })}
            </p>
          </Show>
        </div>
      </Sheet>
    </>
  );
}

/** A claim in words, and its six cards with who really held each. */
function Reveal(
  props: Pick<SlotsProps, "view" | "voice"> & { readonly entry: Entry<Literature> },
): Element {
  return (
    <Show when={props.entry.event.kind === "claim" && props.entry.event}>
      {(verdict) => (
        <figure class="lit-reveal">
          <figcaption>{describe(props.entry, props.voice, props.view.options)}</figcaption>
          <ul class="bare-list" aria-label={m.whoHeld()}>
            <For each={cardsOf(props.view.options.deck, verdict().half)}>
              {(card, index) => (
                <li
                  style={{ "--at": index() }}
                  class={{ problem: verdict().truth[index()] !== verdict().holders[index()] }}
                >
                  <CardFace card={card} full />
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
