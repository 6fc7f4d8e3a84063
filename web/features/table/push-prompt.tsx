import { createSignal, type Element, Show } from "solid-js";
import { PushOffer } from "../push/push-offer.tsx";
import { pushState } from "../push/subscription.ts";
import { hasWebhook } from "../push/webhook-known.ts";
import { Icon } from "../../ui/icon.tsx";
import { Sheet } from "../../ui/sheet.tsx";

/** A bell that opens the offer of notifications, for a phone, where the board leaves it no room. */
export function PushPrompt(): Element {
  const [open, setOpen] = createSignal(false);
  return (
    <Show
      when={
        pushState() === "off" ||
        pushState() === "needs-install" ||
        (pushState() === "unsupported" && !hasWebhook()) ||
        (open() && pushState() === "blocked")
      }
    >
      <button type="button" class="button quiet table-tool" onClick={() => setOpen(true)}>
        <Icon name="bell" />
        Notify
      </button>
      <Sheet open={open()} title="Hear when it is your move" onClose={() => setOpen(false)}>
        <PushOffer />
      </Sheet>
    </Show>
  );
}
