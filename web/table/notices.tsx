import { createEffect, createMemo, type Element, Show } from "solid-js";
import type { Presence, Scene } from "../../shared/protocol/snapshot.ts";
import { postAction } from "../net/api.ts";
import { Icon } from "../ui/icon.tsx";
import { createStored } from "../ui/stored.ts";
import { toast } from "../ui/toast.tsx";
import { personAt, type Sitting } from "./sitting.ts";

/** What became of the player's seat or plan while they were not looking. */
export function Notices(props: { readonly sitting: Sitting }): Element {
  const scene = (): Scene => props.sitting.scene;
  const presence = (): Presence | undefined => personAt(scene(), scene().you)?.presence;
  const note = createMemo(() => scene().planNote);
  // The server clears a note only with a new plan, and saving the old one again could replay it.
  const [dismissed, setDismissed] = createStored(() => `plan-note:${scene().id}`);
  createEffect(note, (text) => {
    if (text === null) setDismissed(null);
  });

  async function takeBack(): Promise<void> {
    const result = await props.sitting.connection.follow(postAction(scene().id, "return", {}));
    if (!result.ok) toast(result.message);
  }

  return (
    <div aria-live="polite">
      <Show when={scene().status === "playing"}>
        <Show when={presence() === "absent"}>
          <div class="table-notice">
            <p>A bot is standing in for you.</p>
            <button type="button" class="button primary" onClick={takeBack}>
              Take my seat back
            </button>
          </div>
        </Show>
        <Show when={presence() === "resigned"}>
          <div class="table-notice">
            <p>You resigned. A bot has your seat.</p>
          </div>
        </Show>
        <Show when={note() !== null && note() !== dismissed()}>
          <div class="table-notice">
            <p>{note()}</p>
            <button
              type="button"
              class="button quiet icon"
              aria-label="Dismiss"
              onClick={() => setDismissed(note())}
            >
              <Icon name="close" />
            </button>
          </div>
        </Show>
      </Show>
    </div>
  );
}
