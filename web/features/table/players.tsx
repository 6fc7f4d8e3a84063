import "./players.css";
import { createSignal, type Element, Repeat, Show } from "solid-js";
import { postAction } from "../../net/api.ts";
import type { Conversation } from "../talk/conversation.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { PlayerRow } from "./player-row.tsx";
import { isPlaying, type Visit } from "../visit/visit.ts";

/** Who is at the table, and what can be done about someone who is not. */
export function Players(props: { readonly visit: Visit; readonly talk: Conversation }): Element {
  const [resigning, setResigning] = createSignal(false);
  return (
    <div class="flow players">
      <ul class="bare-list" aria-label="Players">
        <Repeat count={props.visit.scene.seats.length}>
          {(seat) => <PlayerRow visit={props.visit} talk={props.talk} seat={seat} />}
        </Repeat>
      </ul>
      <Show when={isPlaying(props.visit.scene)}>
        <button type="button" class="button danger" onClick={() => setResigning(true)}>
          Resign
        </button>
      </Show>
      <ConfirmSheet
        open={resigning()}
        title="Resign this game?"
        action="Yes, resign"
        onConfirm={() =>
          props.visit.connection.follow(postAction(props.visit.scene.id, "resign", {}))
        }
        onClose={() => setResigning(false)}
      >
        {props.visit.scene.seats.length === 2
          ? "The game ends now, and counts as a loss for you."
          : "A bot plays your seat to the end, and you cannot take it back. It counts as a loss for you."}
      </ConfirmSheet>
    </div>
  );
}
