import { type Element, For, Show } from "solid-js";
import type { Rulebook, Seat } from "../../shared/game.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { teamOf, voiceOf } from "../table/sitting.ts";
import { SeatMark } from "../ui/seat-mark.tsx";

export interface SeatsProps {
  readonly rulebook: Rulebook;
  readonly scene: Scene;
  readonly hosting: boolean;
  onAddBot(seat: Seat): void;
}

export function freeSeats(scene: Scene): Seat[] {
  return scene.seats.flatMap((info, seat) => (info.kind === "free" ? [seat] : []));
}

/** Who sits where, team by team. */
export function Seats(props: SeatsProps): Element {
  const seatsOf = (team: number | undefined): Seat[] =>
    [...props.scene.seats.keys()].filter((seat) => teamOf(props.rulebook, seat) === team);
  return (
    <For
      each={props.rulebook.teams}
      keyed={false}
      fallback={<SeatList {...props} seats={seatsOf(undefined)} />}
    >
      {(name, team) => (
        <>
          <h3>{name()}</h3>
          <SeatList {...props} seats={seatsOf(team)} />
        </>
      )}
    </For>
  );
}

function SeatList(props: SeatsProps & { readonly seats: readonly Seat[] }): Element {
  const isFree = (seat: Seat): boolean => props.scene.seats[seat].kind === "free";
  function role(seat: Seat): string {
    if (seat === props.scene.you) return "You";
    if (seat === props.scene.host) return "Host";
    return props.scene.seats[seat].kind === "bot" ? "Bot" : "";
  }
  return (
    <ul class="lobby-seats bare-list">
      <For each={props.seats}>
        {(seat) => (
          <li class={{ free: isFree(seat) }}>
            <SeatMark seat={seat} team={teamOf(props.rulebook, seat)} />
            <bdi>{voiceOf(props.scene).names[seat]}</bdi>
            <Show
              when={props.hosting && isFree(seat)}
              fallback={<span class="hint">{role(seat)}</span>}
            >
              <button type="button" class="button quiet" onClick={() => props.onAddBot(seat)}>
                Add a bot
              </button>
            </Show>
          </li>
        )}
      </For>
    </ul>
  );
}
