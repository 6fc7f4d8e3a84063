import "./players.css";
import { createSignal, type Element, Repeat, Show } from "solid-js";
import type { Talk } from "../../../client/index.ts";
import { ConfirmSheet } from "../../../ui/confirm-sheet.tsx";
import { PlayerRow } from "./player-row.tsx";
import { Propose } from "./propose.tsx";
import { isPlaying, type Visit } from "../../visit/visit.ts";
import * as m from "./players.messages.ts";

/** Who is at the table, and what can be done about someone who is not. */
export default function Players(props: { readonly visit: Visit; readonly talk: Talk }): Element {
  const [resigning, setResigning] = createSignal(false);
  return (
    <div class="flow players">
      <ul class="bare-list" aria-label={m.players()}>
        <Repeat count={props.visit.scene.seats.length}>
          {(seat) => <PlayerRow visit={props.visit} talk={props.talk} seat={seat} />}
        </Repeat>
      </ul>
      <Show when={isPlaying(props.visit.scene)}>
        <div class="button-row">
          <Propose visit={props.visit} kind="pause" />
          <Propose visit={props.visit} kind="call-off" />
          <button type="button" class="button danger" onClick={() => setResigning(true)}>
            {m.resign()}
          </button>
        </div>
      </Show>
      <ConfirmSheet
        open={resigning()}
        title={m.resignTitle()}
        action={m.confirmResign()}
        onConfirm={() => props.visit.connection.act("resign", {})}
        onClose={() => setResigning(false)}
      >
        {props.visit.scene.seats.length === 2 ? m.resignEnds() : m.resignLeavesBot()}
      </ConfirmSheet>
    </div>
  );
}
