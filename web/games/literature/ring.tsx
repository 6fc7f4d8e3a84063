import "./ring.css";
import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { teamOf, teamName } from "../../../shared/games/literature/teams.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import { describe, percent, seatLabel } from "../../../shared/games/literature/words.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { CardFace } from "./card.tsx";
import * as m from "./messages.ts";
import { Mark } from "./notebook/mark.tsx";

/** How far across and down the table each seat is, clockwise from the viewer's, by table size. */
const ACROSS: Readonly<Record<number, readonly number[]>> = {
  4: [0.5, 0, 0.5, 1],
  6: [0.5, 0, 0, 0.5, 1, 1],
  8: [0.5, 0, 0, 0, 0.5, 1, 1, 1],
};
const DOWN: typeof ACROSS = {
  4: [1, 0.5, 0, 0.5],
  6: [1, 0.88, 0.12, 0, 0.12, 0.88],
  8: [1, 1, 0.5, 0, 0, 0, 0.5, 1],
};

export function placeOf({ names, you }: Voice, seat: Seat): { x: number; y: number } {
  const index = (seat - (you ?? 0) + names.length) % names.length;
  return { x: ACROSS[names.length][index], y: DOWN[names.length][index] };
}

interface RingProps {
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
  function note(seat: Seat): string | undefined {
    const who = props.scene.seats[seat];
    if (who?.kind !== "person") return;
    if (who.presence === "resigned") return m.resigned();
    if (who.presence === "absent") return m.standIn();
    if (props.turn !== null && (who.holidayUntil ?? 0) > Date.now()) return m.onHoliday();
  }
  const lastAsk = (seat: Seat): Entry<Literature> | undefined =>
    props.turn === null
      ? undefined
      : props.log.findLast((entry) => entry.seat === seat && entry.event.kind === "ask");
  function spokenAsk(seat: Seat): string | undefined {
    const entry = lastAsk(seat);
    return entry && describe(entry, props.voice, props.scene.options);
  }
  function bubble(entry: Entry<Literature> | undefined): Element {
    if (entry?.event.kind !== "ask") return;
    const { card, hit, of } = entry.event;
    return (
      <span
        class={["lit-bubble", { hit, latest: entry.n === props.log.at(-1)?.n }]}
        aria-hidden="true"
      >
        <i data-name={seatLabel(props.voice, of)} />
        <CardFace card={card} />
      </span>
    );
  }
  function label(seat: Seat): string {
    const count = props.counts[seat];
    const chance = props.chances.get(seat);
    return [
      seatLabel(props.voice, seat),
      m.team({ team: teamName(teamOf(seat)) }),
      m.cards({ count }),
      note(seat) ?? [],
      ...(seat === props.turn ? [m.hasTurn()] : []),
      ...(chance === undefined
        ? []
        : [chance === 1 ? m.certainAsk() : m.chance({ chance: percent(chance) })]),
      ...(props.targets.includes(seat) ? [m.canBePicked()] : []),
    ]
      .flat()
      .join(comma());
  }
  return (
    <section class="lit-ring" data-seats={props.counts.length} aria-label={m.table()}>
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
                out: count() === 0 && props.turn !== null,
                winner: props.turn === null && props.scene.winners.includes(seat),
              },
            ]}
            data-team={teamOf(seat)}
            style={{
              "--x": placeOf(props.voice, seat).x,
              "--y": placeOf(props.voice, seat).y,
            }}
            title={props.voice.names[seat]}
            aria-label={label(seat)}
            aria-description={spokenAsk(seat)}
            aria-pressed={seat === props.picked ? "true" : "false"}
            data-tap={`seat:${seat}`}
            onClick={() => props.onTap(seat)}
          >
            <span class="lit-portrait" data-note={note(seat)}>
              <Avatar seat={props.scene.seats[seat] ?? {}} />
              <Show when={props.chances.has(seat)}>
                <Mark chance={props.chances.get(seat) ?? 0} />
              </Show>
            </span>
            <i class="lit-backs" data-count={count()} style={{ "--count": count() }} />
            <bdi>{seatLabel(props.voice, seat)}</bdi>
            {bubble(lastAsk(seat))}
          </button>
        )}
      </For>
      {props.children}
    </section>
  );
}
