import { type Element, For, Show } from "solid-js";
import type { Seat } from "../../../../shared/game.ts";
import type { Presence, Scene } from "../../../../shared/protocol/snapshot.ts";
import { personAt } from "../../../../shared/scene.ts";
import { person } from "../../../../shared/voice.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { AgreementNotices } from "./agreements.tsx";
import { offeredSeats } from "../seat-link.ts";
import { type Visit, voiceOf } from "../../visit/visit.ts";
import { takeAction } from "../../visit/take-action.ts";
import { VisitorNotice } from "./visitor.tsx";
import * as m from "./messages.ts";

interface NoticesProps {
  readonly visit: Visit;
  /** What became of the plan, unless the player has read it or the catch-up tells it. */
  readonly planNote: string | null;
  onReadNote(note: string | null): void;
}

/** What became of the player's seat or plan while they were not looking. */
export default function Notices(props: NoticesProps): Element {
  const scene = (): Scene => props.visit.scene;
  const presence = (): Presence | undefined => personAt(scene(), scene().you)?.presence;

  /** For the host, a seat to which a link is out, and that those who asked have not been offered. */
  function toShare(): { seat: Seat; count: number } | undefined {
    const { you, host, seatRequests } = scene();
    if (you !== host || presence() !== "here" || !seatRequests) return undefined;
    const seat = offeredSeats(scene()).find((one) => !seatRequests.offered.includes(one));
    return seat === undefined ? undefined : { seat, count: seatRequests.count };
  }

  return (
    <>
      <AgreementNotices visit={props.visit} />
      <Show when={scene().you === null}>
        <VisitorNotice visit={props.visit} />
      </Show>
      <Show when={presence() === "absent"}>
        <div class="table-notice">
          <p>{m.botStandsIn()}</p>
          <button
            type="button"
            class="button primary"
            onClick={() => takeAction(props.visit, "return", {})}
          >
            {m.takeBack()}
          </button>
        </div>
      </Show>
      <For each={scene().you === null ? [] : offeredSeats(scene())}>
        {(seat) => (
          <div class="table-notice">
            <p>{m.linkIsOut(person(voiceOf(scene()), seat))}</p>
            <Show when={scene().you === seat || scene().you === scene().host}>
              <button
                type="button"
                class="button quiet"
                onClick={() => takeAction(props.visit, "withdraw", { seat })}
              >
                {m.cancelLink()}
              </button>
            </Show>
          </div>
        )}
      </For>
      <Show when={toShare()}>
        {(offer) => (
          <div class="table-notice">
            <p>{m.peopleAsked({ count: offer().count })}</p>
            <button
              type="button"
              class="button quiet"
              onClick={() => takeAction(props.visit, "share-offer", { seat: offer().seat })}
            >
              {m.shareOffer()}
            </button>
          </div>
        )}
      </Show>
      <Show when={presence() === "resigned"}>
        <div class="table-notice">
          <p>{m.resigned()}</p>
        </div>
      </Show>
      <Show when={props.planNote}>
        <div class="table-notice">
          <p>{props.planNote}</p>
          <IconButton
            name="close"
            label={m.dismiss()}
            onClick={() => props.onReadNote(props.planNote)}
          />
        </div>
      </Show>
    </>
  );
}
