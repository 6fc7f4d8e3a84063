import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { attempt } from "../visit/attempt.ts";
import { offeredSeats } from "./seat-link.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";

/** Tells the table of each link that is out. The seat's owner and the host can cancel it. */
export default function OfferNotices(props: { readonly visit: Visit }): Element {
  const isOwn = (seat: Seat): boolean => seat === props.visit.scene.you;
  const hosting = (): boolean => props.visit.scene.you === props.visit.scene.host;
  return (
    <For each={offeredSeats(props.visit.scene)}>
      {(seat) => (
        <div class="table-notice">
          <p>
            A link is out for a newcomer to take{" "}
            <Show when={!isOwn(seat)} fallback="your">
              <bdi>{voiceOf(props.visit.scene).names[seat]}</bdi>'s
            </Show>{" "}
            seat.
          </p>
          <Show when={isOwn(seat) || hosting()}>
            <button
              type="button"
              class="button quiet"
              onClick={() => attempt(props.visit, "withdraw", { seat })}
            >
              Cancel the link
            </button>
          </Show>
        </div>
      )}
    </For>
  );
}
