import "./push-offer.css";
import { createSignal, type Element, Match, Show, Switch } from "solid-js";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { failing } from "./failing.messages.ts";
import * as m from "./push-offer.messages.ts";
import { rich } from "../../ui/rich.tsx";
import { isOutOfReach, usePush } from "./push.ts";
import { settingsOf } from "./settings-address.ts";
import { turnOn } from "./subscription.ts";
import { Problem } from "../../ui/problem.tsx";

/** Offers notifications, with the reason. It shows nothing while they work, or are off by choice. */
export function PushOffer(): Element {
  const push = usePush();
  const [problem, setProblem] = createSignal("");
  const [busy, setBusy] = createSignal(false);

  const isWanting = (): boolean =>
    push.state() !== "on" && push.state() !== "declined" && !push.isReplaced();
  const offersEmail = (): boolean =>
    !push.failing() &&
    isOutOfReach(push.state()) &&
    push.client.home()?.channels?.email !== undefined;

  async function accept(): Promise<void> {
    setBusy(true);
    const result = await turnOn(push);
    setBusy(false);
    setProblem(result.ok ? "" : result.message);
    if (result.ok) toast(m.nowOn());
  }

  return (
    <Show when={push.failing() || isWanting()}>
      <section class="push-offer" aria-label={m.notifications()}>
        <Icon name="bell" />
        <Switch>
          <Match when={push.failing()}>
            {(channel) => (
              <>
                <p>
                  <b>{failing({ channel: channel() })}</b> {m.mayMissTurns()}
                </p>
                <a class="button" href={settingsOf(channel())}>
                  {m.openSettings()}
                </a>
              </>
            )}
          </Match>
          <Match when={push.state() === "off"}>
            <p>{rich(m.offer())}</p>
            <button type="button" class="button primary" disabled={busy()} onClick={accept}>
              {m.turnOn()}
            </button>
            <Problem text={problem()} />
          </Match>
          <Match when={push.state() === "blocked"}>
            <p>{m.blocked()}</p>
          </Match>
          <Match when={push.state() === "needs-install"}>
            <p>{m.needsInstall()}</p>
          </Match>
          <Match when={push.state() === "unsupported"}>
            <p>{isSecureContext ? m.unsupported() : m.needsHttps()}</p>
            <a class="button" href={settingsOf("webhook")}>
              {m.setUpWebhook()}
            </a>
          </Match>
        </Switch>
        <Show when={offersEmail()}>
          <a class="button" href={settingsOf("email")}>
            {m.useEmail()}
          </a>
        </Show>
      </section>
    </Show>
  );
}
