import "./ring.css";
import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { teamOf, teamName } from "../../../shared/games/literature/teams.ts";
import type { Literature, Team } from "../../../shared/games/literature/types.ts";
import { percent, seatLabel } from "../../../shared/games/literature/words.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { SeatMark, teamColour } from "../../ui/seat-mark.tsx";
import * as m from "./messages.ts";
import { Mark } from "./notebook/mark.tsx";

/** How far across and down the table each seat is, clockwise from the viewer's, by table size. */
const ACROSS: Readonly<Record<number, readonly number[]>> = {
  4: [0.5, 0, 0.5, 1],
  6: [0.5, 0, 0, 0.5, 1, 1],
  8: [0.5, 0.12, 0, 0.12, 0.5, 0.88, 1, 0.88],
};
const DOWN: typeof ACROSS = {
  4: [1, 0.5, 0, 0.5],
  6: [1, 0.8, 0.2, 0, 0.2, 0.8],
  8: [1, 1, 0.5, 0, 0, 0, 0.5, 1],
};

export function placeOf({ names, you }: Voice, seat: Seat): { x: number; y: number } {
  const index = (seat - (you ?? 0) + names.length) % names.length;
  return { x: ACROSS[names.length][index], y: DOWN[names.length][index] };
}

/** A team's colour and shape, which are those of its first seat. */
export function TeamMark(props: { readonly team: Team }): Element {
  return <SeatMark seat={props.team} team={props.team} />;
}

export interface RingProps {
  readonly scene: Scene<Literature>;
  readonly log: readonly Entry<Literature>[];
  readonly voice: Voice;
  readonly counts: readonly number[];
  readonly turn: Seat | null;
  /** The seats that can be picked now. */
  readonly targets: readonly Seat[];
  readonly picked: Seat | null;
  /** The chance that asking a seat would hit, where the notebook has something to say. */
  readonly chances: ReadonlyMap<Seat, number>;
  /** What lies on the table. */
  readonly children: Element;
  onTap(seat: Seat): void;
}

/** The players round the table, with the viewer at the bottom. */
export function Ring(props: RingProps): Element {
  function label(seat: Seat): string {
    const count = props.counts[seat];
    const chance = props.chances.get(seat);
    return [
      seatLabel(props.voice, seat),
      m.team({ team: teamName(teamOf(seat)) }),
      m.cards({ count }),
      ...(seat === props.turn ? [m.hasTurn()] : []),
      ...(chance === undefined
        ? []
        : [chance === 1 ? m.certainAsk() : m.chance({ chance: percent(chance) })]),
      ...(props.targets.includes(seat) ? [m.canBePicked()] : []),
    ].join(", ");
  }
  return (
    <section class="lit-ring" aria-label={m.table()}>
      <For each={props.counts} keyed={false}>
        {(count, seat) => (
          <button
            type="button"
            class={[
              "lit-seat",
              {
                turn: seat === props.turn,
                you: seat === props.voice.you,
                target: props.targets.includes(seat),
                out: count() === 0,
              },
            ]}
            data-team={teamOf(seat)}
            style={{
              "--x": placeOf(props.voice, seat).x,
              "--y": placeOf(props.voice, seat).y,
              "--team": teamColour(teamOf(seat)),
            }}
            title={props.voice.names[seat]}
            aria-label={label(seat)}
            aria-pressed={seat === props.picked ? "true" : "false"}
            data-tap={`seat:${seat}`}
            onClick={() => props.onTap(seat)}
          >
            <bdi>{seatLabel(props.voice, seat)}</bdi>
            <span data-turn={m.turn()}>
              <TeamMark team={teamOf(seat)} />
              <i class="lit-backs" style={{ "--count": count() }} />
              <b data-count={count()} />
            </span>
            <Show when={props.chances.has(seat)}>
              <Mark chance={props.chances.get(seat) ?? 0} />
            </Show>
          </button>
        )}
      </For>
      {props.children}
    </section>
  );
}
