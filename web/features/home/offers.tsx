import { type Element, Show } from "solid-js";
import type { Home } from "../../../shared/protocol/snapshot.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { createStored } from "../../ui/stored.ts";
import { RecoveryOffer } from "./recovery-offer.tsx";
import { RestNotes } from "./rest-notes.tsx";

/** What home suggests, the most useful first. Its style shows only the first that is due. */
export function Offers(props: { readonly home: Home }): Element {
  const [putOff, setAnswer] = createStored(() => "answered:push");
  return (
    <div class="flow home-offers">
      <Show when={!putOff() && props.home.games.some((game) => game.status !== "over")}>
        <PushOffer onPutOff={() => setAnswer("no")} />
      </Show>
      <RestNotes home={props.home} />
      <RecoveryOffer home={props.home} />
    </div>
  );
}
