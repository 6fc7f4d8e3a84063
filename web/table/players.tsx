import "./players.css";
import { createSignal, type Element, Repeat, Show } from "solid-js";
import { postAction } from "../net/api.ts";
import type { Conversation } from "../talk/conversation.ts";
import { ConfirmSheet } from "../ui/confirm-sheet.tsx";
import { PlayerRow } from "./player-row.tsx";
import { isPlaying, type Sitting } from "./sitting.ts";

/** Who is at the table, and what can be done about someone who is not. */
export function Players(props: {
  readonly sitting: Sitting;
  readonly talk: Conversation;
}): Element {
  const [resigning, setResigning] = createSignal(false);
  return (
    <div class="flow players">
      <ul class="bare-list" aria-label="Players">
        <Repeat count={props.sitting.scene.seats.length}>
          {(seat) => <PlayerRow sitting={props.sitting} talk={props.talk} seat={seat} />}
        </Repeat>
      </ul>
      <Show when={isPlaying(props.sitting.scene)}>
        <button type="button" class="button danger" onClick={() => setResigning(true)}>
          Resign
        </button>
      </Show>
      <ConfirmSheet
        open={resigning()}
        title="Resign this game?"
        action="Yes, resign"
        onConfirm={() =>
          props.sitting.connection.follow(postAction(props.sitting.scene.id, "resign", {}))
        }
        onClose={() => setResigning(false)}
      >
        {props.sitting.scene.seats.length === 2
          ? "The game ends now, and counts as a loss for you."
          : "A bot plays your seat to the end, and you cannot take it back. It counts as a loss for you."}
      </ConfirmSheet>
    </div>
  );
}
