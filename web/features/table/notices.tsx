import { createEffect, createMemo, type Element, lazy, Show } from "solid-js";
import type { Presence, Scene } from "../../../shared/protocol/snapshot.ts";
import { signInAddress } from "../shell/sign-in-address.ts";
import { postAction } from "../../net/api.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { createStored } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { createSeatKey, offeredSeats } from "./seat-link.ts";
import { personAt, type Visit } from "../visit/visit.ts";

const OfferNotices = lazy(() => import("./offer-notices.tsx"));
const TakeOver = lazy(() => import("./take-over.tsx"));

/** What became of the player's seat or plan while they were not looking. */
export function Notices(props: { readonly visit: Visit }): Element {
  const scene = (): Scene => props.visit.scene;
  const presence = (): Presence | undefined => personAt(scene(), scene().you)?.presence;
  const [seatKey, dropSeatKey] = createSeatKey();
  const note = createMemo(() => scene().planNote);
  // The server clears a note only with a new plan, and saving the old one again could replay it.
  const [dismissed, setDismissed] = createStored(() => `plan-note:${scene().id}`);
  createEffect(note, (text) => {
    if (text === null) setDismissed(null);
  });

  async function takeBack(): Promise<void> {
    const result = await props.visit.connection.follow(postAction(scene().id, "return", {}));
    if (!result.ok) toast(result.message);
  }

  return (
    <div aria-live="polite">
      <Show when={seatKey()} keyed>
        {(key) => (
          <Deferred>
            <TakeOver visit={props.visit} seatKey={key} onClose={dropSeatKey} />
          </Deferred>
        )}
      </Show>
      <Show when={scene().status === "playing"}>
        <Show when={scene().you === null}>
          <div class="table-notice">
            <p>Already seated at this table?</p>
            <a class="button quiet" href={signInAddress(scene().id)}>
              Sign in
            </a>
          </div>
        </Show>
        <Show when={presence() === "absent"}>
          <div class="table-notice">
            <p>A bot is standing in for you.</p>
            <button type="button" class="button primary" onClick={takeBack}>
              Take my seat back
            </button>
          </div>
        </Show>
        <Show when={scene().you !== null && offeredSeats(scene()).length > 0}>
          <Deferred>
            <OfferNotices visit={props.visit} />
          </Deferred>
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
