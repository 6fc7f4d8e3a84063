import { createMemo, type Element, Match, Show, Switch } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import { Section } from "./section.tsx";
import * as m from "./notifications.messages.ts";
import { createChannelRequests, deliveryInWords } from "../push/channel.ts";
import { type PushState, usePush } from "../push/push.ts";
import { turnOff, turnOn } from "../push/subscription.ts";
import { postPushTest } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

const STANDING: Record<PushState, () => string> = {
  on: m.pushOn,
  failing: m.pushFailing,
  off: m.pushOff,
  declined: m.pushOff,
  blocked: m.pushBlocked,
  unsupported: m.pushUnsupported,
  "needs-install": m.pushNeedsInstall,
};

export function PushSection(props: { readonly account: AccountView }): Element {
  const client = useClient();
  const push = usePush();
  const { busy, problem, run } = createChannelRequests();
  const device = createMemo(() => props.account.devices.find(({ current }) => current));

  /** The browser's permission is worth nothing unless the server has a subscription that works. */
  function state(): PushState {
    if (push.state() !== "on" && push.state() !== "failing") return push.state();
    if (!device()?.subscribed) return "off";
    return device()?.failing ? "failing" : "on";
  }
  const subscribed = (): boolean => state() === "on" || state() === "failing";

  return (
    <Section
      title={m.notifications()}
      standing={STANDING[state()]()}
      failing={state() === "failing"}
      problem={problem()}
    >
      <Switch>
        <Match when={subscribed()}>
          <p>{state() === "on" ? m.testHint() : m.failingHint()}</p>
          <div class="button-row">
            <button
              type="button"
              class="button primary"
              aria-disabled={busy()}
              onClick={() => run(() => postPushTest(client.api))}
            >
              {m.sendTest()}
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={busy()}
              onClick={() => run(() => turnOff(push))}
            >
              {m.turnOff()}
            </button>
          </div>
        </Match>
        <Match when={state() === "off" || state() === "declined"}>
          <p>{m.whyPush()}</p>
          <button
            type="button"
            class="button primary"
            aria-disabled={busy()}
            onClick={() => run(() => turnOn(push))}
          >
            {m.turnOn()}
          </button>
        </Match>
        <Match when={state() === "blocked"}>
          <p>{m.howToUnblock()}</p>
        </Match>
        <Match when={state() === "unsupported"}>
          <p>{m.whyUnsupported()}</p>
        </Match>
        <Match when={state() === "needs-install"}>
          <p>{m.whyInstall()}</p>
          <ol class="channel-steps">
            <li>{m.installStep()}</li>
            <li>{m.openStep()}</li>
            <li>{m.turnOnStep()}</li>
          </ol>
        </Match>
      </Switch>
      <Show when={subscribed() || device()?.lastDelivery?.outcome === "gone"}>
        <p class="hint" aria-live="polite">
          {deliveryInWords(device()?.lastDelivery ?? null, m.pushService(), client.now())}
        </p>
      </Show>
    </Section>
  );
}
