import { createSignal, type Element, lazy, Show } from "solid-js";
import { Deferred } from "../../../ui/deferred.tsx";
import { Sheet } from "../../../ui/sheet.tsx";
import { signInAddress } from "../../shell/sign-in-address.ts";
import type { Visit } from "../../visit/visit.ts";
import * as m from "./messages.ts";

const SeatRequest = lazy(() => import("../../seat-request/seat-request.tsx"));

/** A spectator's ways to a seat: their own from another browser, or one that frees up. */
export function VisitorNotice(props: { readonly visit: Visit }): Element {
  const [open, setOpen] = createSignal(false);
  const offered = (): boolean => Boolean(props.visit.scene.yourRequest?.key);

  return (
    <>
      <div class="table-notice">
        <Show
          when={props.visit.scene.yourRequest}
          fallback={
            <>
              <p>{m.alreadySeated()}</p>
              <a class="button quiet" href={signInAddress(props.visit.scene.id)}>
                {m.signIn()}
              </a>
            </>
          }
        >
          <p>{offered() ? m.seatForYou() : m.youAsked()}</p>
        </Show>
        <button
          type="button"
          class={["button", offered() ? "primary" : "quiet"]}
          onClick={() => setOpen(true)}
        >
          {offered() ? m.seeOffer() : props.visit.scene.yourRequest ? m.change() : m.wantToPlay()}
        </button>
      </div>
      <Sheet open={open()} title={m.wantToPlay()} onClose={() => setOpen(false)}>
        <Deferred>
          <SeatRequest visit={props.visit} />
        </Deferred>
      </Sheet>
    </>
  );
}
