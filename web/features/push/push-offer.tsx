import "./push-offer.css";
import { createSignal, type Element, Match, Show, Switch } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { hasWebhook } from "./webhook-known.ts";
import { pushState, turnOnPush } from "./subscription.ts";

/** Offers notifications, with the reason. It shows nothing once they are on, or turned off by choice. */
export function PushOffer(props: { readonly onPutOff?: () => void }): Element {
  const [problem, setProblem] = createSignal("");
  const [busy, setBusy] = createSignal(false);

  const reachedOtherwise = (): boolean => pushState() === "unsupported" && hasWebhook();

  async function accept(): Promise<void> {
    setBusy(true);
    const result = await turnOnPush();
    setBusy(false);
    setProblem(result.ok ? "" : result.message);
    if (result.ok) toast("Notifications are on. You will hear when it is your move.");
  }

  return (
    <Show when={pushState() !== "on" && pushState() !== "declined" && !reachedOtherwise()}>
      <section class="push-offer" aria-label="Notifications">
        <Icon name="bell" />
        <Switch>
          <Match when={pushState() === "off"}>
            <p>
              <strong>No need to keep watch.</strong> Moves can be days apart, so let Longline tell
              you when it is yours.
            </p>
            <button type="button" class="button primary" disabled={busy()} onClick={accept}>
              Turn on notifications
            </button>
            <Show when={problem()}>
              <p class="problem" role="alert">
                {problem()}
              </p>
            </Show>
          </Match>
          <Match when={pushState() === "blocked"}>
            <p>
              Notifications are blocked. To hear when it is your move, allow them in this site's
              settings.
            </p>
          </Match>
          <Match when={pushState() === "needs-install"}>
            <p>
              To hear when it is your move, tap Share, then Add to Home Screen, and open Longline
              from there. Sign in to it with a pairing code from <a href="/settings">Settings</a>.
            </p>
          </Match>
          <Match when={pushState() === "unsupported"}>
            <p>
              This browser has no notifications, but Discord, Slack or ntfy can tell you when it is
              your move.
            </p>
            <a class="button" href="/settings">
              Set up a webhook
            </a>
          </Match>
        </Switch>
        <Show when={props.onPutOff}>
          <button
            type="button"
            class="button quiet icon"
            aria-label="Not now"
            onClick={() => props.onPutOff?.()}
          >
            <Icon name="close" />
          </button>
        </Show>
      </section>
    </Show>
  );
}
