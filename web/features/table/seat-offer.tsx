import { createSignal, type Element, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { postAction } from "../../net/api.ts";
import { seatLink } from "./seat-link.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";

/** The host's way to find a new player for a seat that a bot stands in for. */
export function SeatOffer(props: { readonly visit: Visit; readonly seat: Seat }): Element {
  const [word, setWord] = createSignal("");
  const name = (): string => voiceOf(props.visit.scene).names[props.seat];
  const key = (): string | undefined =>
    props.visit.scene.offers.find(({ seat }) => seat === props.seat)?.key;

  async function send(action: "offer" | "withdraw"): Promise<void> {
    const { connection, scene } = props.visit;
    const result = await connection.follow(postAction(scene.id, action, { seat: props.seat }));
    setWord(result.ok ? "" : result.message);
  }

  return (
    <div class="seat-offer flow">
      <Show
        when={key()}
        fallback={
          <>
            <p class="hint">
              You can make a link that gives this seat to a newcomer. The table is told, and{" "}
              <bdi>{name()}</bdi> can cancel it.
            </p>
            <button type="button" class="button" onClick={() => send("offer")}>
              Offer this seat
            </button>
          </>
        }
      >
        {(out) => (
          <ShareLink
            link={seatLink(props.visit.scene.id, out())}
            label={`Link to ${name()}'s seat`}
            hint="The first newcomer to use this link gets the seat and its cards."
            message={`Take over a seat in our game of ${props.visit.ui.rulebook.title} on Longline.`}
            copied="The link is copied. Send it to one person."
            onWord={setWord}
          >
            <button type="button" class="button" onClick={() => send("withdraw")}>
              Cancel the link
            </button>
          </ShareLink>
        )}
      </Show>
      <p class="player-word" aria-live="polite">
        {word()}
      </p>
    </div>
  );
}
