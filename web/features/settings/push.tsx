import { createMemo, type Element, Match, Show, Switch } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import { deletePush, postPushTest } from "../../net/account-api.ts";
import { type PushState, pushState, turnOffPush, turnOnPush } from "../push/subscription.ts";
import { deliveryInWords } from "./delivery.ts";
import { createErrand } from "./errand.ts";
import { Section } from "./section.tsx";

const STANDING: Record<PushState, string> = {
  on: "On for this device.",
  off: "Off for this device.",
  declined: "Off for this device.",
  blocked: "Blocked by this browser.",
  unsupported: "Not available in this browser.",
  "needs-install": "Add Longline to the Home Screen first.",
};

export function PushSection(props: { readonly account: AccountView }): Element {
  const { busy, problem, run } = createErrand();
  const device = createMemo(() => props.account.devices.find(({ current }) => current));
  // The browser's permission is worth nothing unless the server has a subscription to send to.
  const state = (): PushState =>
    pushState() === "on" && !device()?.subscribed ? "off" : pushState();

  return (
    <Section title="Notifications" standing={STANDING[state()]} problem={problem()}>
      <Switch>
        <Match when={state() === "on"}>
          <p>
            If a test does not appear, check that this device lets the browser show notifications,
            and that Do Not Disturb is off.
          </p>
          <div class="button-row">
            <button
              type="button"
              class="button primary"
              aria-disabled={busy()}
              onClick={() => run(postPushTest)}
            >
              Send a test
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={busy()}
              onClick={() => run(() => turnOffPush(deletePush))}
            >
              Turn off
            </button>
          </div>
        </Match>
        <Match when={state() === "off" || state() === "declined"}>
          <p>Moves can be days apart, so let Longline tell you when it is yours.</p>
          <button
            type="button"
            class="button primary"
            aria-disabled={busy()}
            onClick={() => run(turnOnPush)}
          >
            Turn on notifications
          </button>
        </Match>
        <Match when={state() === "blocked"}>
          <p>
            Open this site's settings, from the icon beside its address, and allow notifications.
            For an installed app, allow them in the device's own settings. Then come back here.
          </p>
        </Match>
        <Match when={state() === "unsupported"}>
          <p>
            Private windows and the browsers inside chat apps usually have none. Use another
            browser, or set up a webhook to hear through Discord, Slack or ntfy.
          </p>
        </Match>
        <Match when={state() === "needs-install"}>
          <p>An iPhone or iPad gives notifications only to apps on its Home Screen.</p>
          <ol class="settings-steps">
            <li>In Safari, tap Share, then Add to Home Screen.</li>
            <li>
              Open Longline from there. If it does not know you, sign in with a pairing code: add a
              device on this page to get one.
            </li>
            <li>Turn on notifications in the app's settings.</li>
          </ol>
        </Match>
      </Switch>
      <Show when={state() === "on" || device()?.lastDelivery?.outcome === "gone"}>
        <p class="hint" aria-live="polite">
          {deliveryInWords(
            device()?.lastDelivery ?? null,
            "this browser's push service",
            Date.now(),
          )}
        </p>
      </Show>
    </Section>
  );
}
