import "./push-offer.css";
import { createSignal, type Element, Match, Show, Switch } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { hasWebhook } from "./webhook-known.ts";
import { pushState, turnOnPush } from "./subscription.ts";
import * as m from "./push-offer.messages.ts";
import { rich } from "../../ui/rich.tsx";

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
    if (result.ok) toast(m.nowOn());
  }

  return (
    <Show when={pushState() !== "on" && pushState() !== "declined" && !reachedOtherwise()}>
      <section class="push-offer" aria-label={m.notifications()}>
        <Icon name="bell" />
        <Switch>
          <Match when={pushState() === "off"}>
            <p>{rich(m.offer())}</p>
            <button type="button" class="button primary" disabled={busy()} onClick={accept}>
              {m.turnOn()}
            </button>
            <Show when={problem()}>
              <p class="problem" role="alert">
                {problem()}
              </p>
            </Show>
          </Match>
          <Match when={pushState() === "blocked"}>
            <p>{m.blocked()}</p>
          </Match>
          <Match when={pushState() === "needs-install"}>
            <p>{rich(m.needsInstall(), { a: (text) => <a href="/settings">{text}</a> })}</p>
          </Match>
          <Match when={pushState() === "unsupported"}>
            <p>{m.unsupported()}</p>
            <a class="button" href="/settings">
              {m.setUpWebhook()}
            </a>
          </Match>
        </Switch>
        <Show when={props.onPutOff}>
          <button
            type="button"
            class="button quiet icon"
            aria-label={m.notNow()}
            onClick={() => props.onPutOff?.()}
          >
            <Icon name="close" />
          </button>
        </Show>
      </section>
    </Show>
  );
}
