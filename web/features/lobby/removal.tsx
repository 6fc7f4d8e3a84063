import { createMemo, createSignal, type Element } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { postAction } from "../../net/api.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { Icon } from "../../ui/icon.tsx";

/** The host's button for freeing a seat. */
export function Removal(props: { readonly visit: Visit; readonly seat: Seat }): Element {
  const name = createMemo(() => voiceOf(props.visit.scene).names[props.seat]);
  // The question lapses if someone else takes the seat meanwhile.
  const [asking, setAsking] = createSignal<boolean>(() => (name(), false));
  return (
    <>
      <button
        type="button"
        class="button quiet icon"
        aria-label={`Remove ${name()}`}
        onClick={() => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      <ConfirmSheet
        open={asking()}
        title={`Remove ${name()}?`}
        action="Remove"
        onConfirm={() =>
          props.visit.connection.follow(
            postAction(props.visit.scene.id, "remove", { seat: props.seat }),
          )
        }
        onClose={() => setAsking(false)}
      >
        The seat becomes free for anyone who has the link.
      </ConfirmSheet>
    </>
  );
}
