import { type Element, For } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { unpack } from "../../../shared/games/fish-eat-fish/cards.ts";
import { waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { scores } from "../../../shared/games/fish-eat-fish/play.ts";
import { swimmers } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { View } from "../../../shared/games/fish-eat-fish/types.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { rich } from "../../ui/rich.tsx";
import { seatColour, SeatMark } from "../../ui/seat-mark.tsx";
import { CardRow } from "./cards.tsx";
import * as m from "./messages.ts";

interface PlayersProps {
  readonly seats: Scene["seats"];
  readonly view: View;
  readonly voice: Voice;
  /** False once the game is over, even if its rules still wait on someone. */
  readonly playing: boolean;
  /** Whose cards are being looked at. */
  readonly opened: Seat | null;
  onOpen(seat: Seat | null): void;
}

/** Everyone's score. A tap on a player shows the cards that they have left. */
export function Players(props: PlayersProps): Element {
  const awaited = (seat: Seat): boolean => props.playing && waitingOn(props.view).includes(seat);
  const out = (seat: Seat): boolean =>
    props.playing &&
    props.view.phase.kind !== "placing" &&
    !swimmers(props.view.stacks).includes(seat);
  return (
    <ul class={["fef-players", { crowded: props.view.hands.length > 3 }]} aria-label={m.players()}>
      <For each={scores(props.view)} keyed={false}>
        {(score, seat) => (
          <li>
            <button
              type="button"
              class={{ awaited: awaited(seat), you: seat === props.view.seat, out: out(seat) }}
              style={{ "--colour": seatColour(seat) }}
              aria-expanded={props.opened === seat ? "true" : "false"}
              onClick={() => props.onOpen(props.opened === seat ? null : seat)}
            >
              <Avatar seat={props.seats[seat]} />
              <bdi>{seat === props.voice.you ? m.you() : props.voice.names[seat]}</bdi>
              <b>
                <SeatMark seat={seat} />
                {rich(m.score({ score: score() }), {
                  unit: (unit) => <span class="visually-hidden">{unit}</span>,
                })}
              </b>
              <small>
                {out(seat) ? m.out() : m.cardCount({ count: props.view.hands[seat].length })}
              </small>
              <span class="visually-hidden">{awaited(seat) ? m.toMove() : ""}</span>
              <span class="fef-spread" aria-hidden="true">
                <CardRow cards={unpack(props.view.hands[seat])} />
              </span>
            </button>
          </li>
        )}
      </For>
    </ul>
  );
}
