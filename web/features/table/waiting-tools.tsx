import { createSignal, type Element, For, lazy, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { recall } from "../../ui/stored.ts";
import { usePush } from "../push/push.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import { mayNudge, nudge } from "./nudge.ts";
import * as m from "./waiting.messages.ts";

const PushOffer = lazy(async () => ({
  default: (await import("../push/push-offer.tsx")).PushOffer,
}));

/** For a player who waits for someone else's move. */
export function WaitingTools(props: {
  readonly visit: Visit;
  readonly offerPush: boolean;
}): Element {
  const scene = (): Scene => props.visit.scene;
  return (
    <>
      <For
        each={scene()
          .waitingOn.filter((seat) => mayNudge(scene(), seat))
          .slice(0, 1)}
      >
        {(seat) => (
          <button
            type="button"
            class="button quiet table-tool"
            aria-label={m.nudgeSeat({ name: voiceOf(scene()).names[seat] })}
            onClick={async () => toast(await nudge(props.visit, seat))}
          >
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M16 6.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4V16a5.5 5.5 0 0 1-11 0v-5l4 4" />
            </svg>
            {m.nudge()}
          </button>
        )}
      </For>
      <PushPrompt mayOffer={props.offerPush && recall("answered:push") !== "no"} />
    </>
  );
}

/** A bell that opens the offer of notifications, or word that they fail, for which the board leaves no room. */
function PushPrompt(props: { readonly mayOffer: boolean }): Element {
  const push = usePush();
  const [open, setOpen] = createSignal(false);
  const offers = (): boolean =>
    props.mayOffer &&
    !push.isReplaced() &&
    (["off", "needs-install", "unsupported"].includes(push.state()) ||
      (open() && push.state() === "blocked"));
  return (
    <Show when={push.failing() || offers()}>
      <button type="button" class="button quiet table-tool" onClick={() => setOpen(true)}>
        <Icon name="bell" />
        {push.failing() ? m.fixAlerts() : m.notify()}
      </button>
      <Sheet open={open()} title={m.pushTitle()} onClose={() => setOpen(false)}>
        <Deferred>
          <PushOffer />
        </Deferred>
      </Sheet>
    </Show>
  );
}
