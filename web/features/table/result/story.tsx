import { createMemo, type Element, For, Show } from "solid-js";
import { type Seat, teamOf } from "../../../../shared/game.ts";
import type { Highlights } from "../../../../shared/protocol/highlights.ts";
import { Avatar } from "../../../ui/avatar.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { seatColour, SeatMark } from "../../../ui/seat-mark.tsx";
import { rankedSides } from "../../visit/ranking.ts";
import { type Finished, voiceOf } from "../../visit/visit.ts";
import { noMoves } from "../messages.ts";
import { honoursOf } from "./honours.ts";
import * as m from "./messages.ts";

/** A game that was cut short before anyone scored would show only a column of noughts. */
function hasScores({ ending, moveCount, scores }: Finished["scene"]): boolean {
  return ending === null || (moveCount > 0 && scores.some(Boolean));
}

function Portrait(props: { readonly of: Finished; readonly seat: Seat }): Element {
  return (
    <span
      class="result-portrait"
      style={{ background: seatColour(props.seat, teamOf(props.of.ui.rulebook, props.seat)) }}
    >
      <Avatar seat={props.of.scene.seats[props.seat]} />
    </span>
  );
}

export function Banner(props: { readonly of: Finished }): Element {
  const honours = createMemo(() => honoursOf(props.of.ui.rulebook, props.of.scene));
  return (
    <div class={["result-banner", { won: honours().won }]}>
      <div class="result-portraits">
        <For each={honours().seats}>{(seat) => <Portrait of={props.of} seat={seat} />}</For>
      </div>
      <h2>
        <Show when={honours().won}>
          <small>{m.winners({ count: honours().seats.length })}</small>{" "}
        </Show>
        {honours().title}
      </h2>
      <p>{props.of.scene.moveCount === 0 ? noMoves() : honours().names}</p>
    </div>
  );
}

export function Moments(props: {
  readonly of: Finished;
  readonly moments: Highlights["moments"];
}): Element {
  return (
    <Show when={props.moments.length > 0}>
      <div>
        <h3>{m.turningPoints()}</h3>
        <ol class="result-moments bare-list">
          <For each={props.moments}>
            {(moment) => (
              <li>
                <a href={`/review/${props.of.scene.id}?move=${moment.n + 1}`}>
                  <Portrait of={props.of} seat={moment.seat} />
                  <p>
                    <b>{moment.title}</b> {moment.text}
                  </p>
                  <Icon name="next" />
                </a>
              </li>
            )}
          </For>
        </ol>
      </div>
    </Show>
  );
}

/** Each side in order, with a line of figures for each of its players. */
export function Standings(props: {
  readonly of: Finished;
  readonly figures: Highlights["figures"];
}): Element {
  const team = (seat: Seat): number | undefined => teamOf(props.of.ui.rulebook, seat);
  const membersOf = (side: Seat): Seat[] =>
    [...props.of.scene.seats.keys()].filter((seat) => team(seat) === side);
  const figures = (seat: Seat): Element => (
    <small>
      {[
        ...(props.of.scene.outcome?.[seat].left === "resigned" ? [m.resigned()] : []),
        ...(props.figures[seat] ?? []),
      ].join(" · ")}
    </small>
  );
  return (
    <div>
      <h3>{m.players()}</h3>
      <ol class="result-sides bare-list" aria-label={m.players()}>
        <For each={rankedSides(props.of.ui.rulebook, props.of.scene)} keyed={false}>
          {(side) => (
            <li>
              <div>
                <Show
                  when={team(side().seat) === undefined}
                  fallback={<SeatMark seat={side().seat} team={side().seat} />}
                >
                  <Portrait of={props.of} seat={side().seat} />
                </Show>
                <p>
                  <bdi>{side().name}</bdi> {team(side().seat) === undefined && figures(side().seat)}
                </p>
                <Show when={side().won}>
                  <span class="result-crown" role="img" aria-label={m.winners({ count: 1 })} />
                </Show>
                <Show when={hasScores(props.of.scene)}>
                  <strong>{props.of.scene.scores[side().seat]}</strong>
                </Show>
              </div>
              <For each={membersOf(side().seat)}>
                {(seat) => (
                  <div>
                    <Portrait of={props.of} seat={seat} />
                    <p>
                      <bdi>
                        {seat === props.of.scene.you
                          ? m.you()
                          : voiceOf(props.of.scene).names[seat]}
                      </bdi>{" "}
                      {figures(seat)}
                    </p>
                  </div>
                )}
              </For>
            </li>
          )}
        </For>
      </ol>
    </div>
  );
}
