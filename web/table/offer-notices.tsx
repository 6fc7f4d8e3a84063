import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../shared/game.ts";
import { attempt } from "../lobby/attempt.ts";
import { offeredSeats } from "./seat-link.ts";
import { type Sitting, voiceOf } from "./sitting.ts";

/** Tells the table of each link that is out. The seat's owner and the host can cancel it. */
export default function OfferNotices(props: { readonly sitting: Sitting }): Element {
  const isOwn = (seat: Seat): boolean => seat === props.sitting.scene.you;
  const hosting = (): boolean => props.sitting.scene.you === props.sitting.scene.host;
  return (
    <For each={offeredSeats(props.sitting.scene)}>
      {(seat) => (
        <div class="table-notice">
          <p>
            A link is out for a newcomer to take{" "}
            <Show when={!isOwn(seat)} fallback="your">
              <bdi>{voiceOf(props.sitting.scene).names[seat]}</bdi>'s
            </Show>{" "}
            seat.
          </p>
          <Show when={isOwn(seat) || hosting()}>
            <button
              type="button"
              class="button quiet"
              onClick={() => attempt(props.sitting, "withdraw", { seat })}
            >
              Cancel the link
            </button>
          </Show>
        </div>
      )}
    </For>
  );
}
