import "./push-offer.css";
import { createSignal, type Element, Match, Show, Switch } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import * as m from "./push-offer.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { isOutOfReach, usePush } from "./push.ts";
import { turnOn } from "./subscription.ts";
import { Problem } from "../../ui/problem.tsx";

/** Offers notifications, with the reason. It shows nothing once they are on, or turned off by choice. */
export function PushOffer(): Element {
  const push = usePush();
  const [problem, setProblem] = createSignal("");
  const [busy, setBusy] = createSignal(false);

  const offersEmail = (): boolean =>
    isOutOfReach(push.state()) && push.client.home()?.channels?.email !== undefined;

  async function accept(): Promise<void> {
    setBusy(true);
    const result = await turnOn(push);
    setBusy(false);
    setProblem(result.ok ? "" : result.message);
    if (result.ok) toast(m.nowOn());
  }

  return (
    <Show when={push.state() !== "on" && push.state() !== "declined" && !push.isReplaced()}>
      <section class="push-offer" aria-label={m.notifications()}>
        <Icon name="bell" />
        <Switch>
          <Match when={push.state() === "off"}>
            <p>{rich(m.offer())}</p>
            <button type="button" class="button primary" disabled={busy()} onClick={accept}>
              {m.turnOn()}
            </button>
            <Problem text={problem()} />
          </Match>
          <Match when={push.state() === "failing"}>
            <p>{rich(m.failing())}</p>
            <a class="button" href="/settings">
              {m.checkSettings()}
            </a>
          </Match>
          <Match when={push.state() === "blocked"}>
            <p>{m.blocked()}</p>
          </Match>
          <Match when={push.state() === "needs-install"}>
            <p>{m.needsInstall()}</p>
          </Match>
          <Match when={push.state() === "unsupported"}>
            <p>{isSecureContext ? m.unsupported() : m.needsHttps()}</p>
            <a class="button" href="/settings">
              {m.setUpWebhook()}
            </a>
          </Match>
        </Switch>
        <Show when={offersEmail()}>
          <a class="button" href="/settings#email">
            {m.useEmail()}
          </a>
        </Show>
      </section>
    </Show>
  );
}
