import { createEffect, createSignal, type Element, Show } from "solid-js";
import { EmailSection } from "./email.tsx";
import { KindsSection } from "./kinds.tsx";
import { PushSection } from "./push.tsx";
import { Section } from "./section.tsx";
import { WebhookSection } from "./webhook.tsx";
import * as m from "./messages.ts";
import { usePush } from "../push/push.ts";
import { settled } from "../push/subscription.ts";
import { useClient } from "../../client/index.ts";

/** Every way of being told: this device, email, a webhook, and what to be told about. */
export function NotificationsSection(): Element {
  const client = useClient();
  const push = usePush();
  const [problem, setProblem] = createSignal<string | null>(null);

  async function load(): Promise<void> {
    const result = await client.refreshAccount();
    setProblem(result.ok ? null : result.message);
  }

  // A launch may send the subscription again, and the account is true only once that has arrived.
  createEffect(push.state, () => {
    void load()
      .then(settled)
      .then(() => (push.state() === "on" ? load() : undefined));
  });

  return (
    <Show
      when={client.account()}
      fallback={
        <Section
          title={m.notifications()}
          standing={problem() ? m.notKnown() : m.loading()}
          problem={problem()}
        >
          <Show when={problem()}>
            <button type="button" class="button" onClick={load}>
              {m.tryAgain()}
            </button>
          </Show>
        </Section>
      }
    >
      {(known) => (
        <>
          <Show
            when={isSecureContext}
            fallback={
              <Section title={m.notifications()} standing={m.pushNeedsHttps()} problem={null}>
                <p>{m.whyHttps()}</p>
              </Section>
            }
          >
            <PushSection account={known()} />
          </Show>
          <Show when={known().email}>{(email) => <EmailSection email={email()} />}</Show>
          <WebhookSection webhook={known().webhook} />
          <KindsSection kinds={known().kinds} />
        </>
      )}
    </Show>
  );
}
