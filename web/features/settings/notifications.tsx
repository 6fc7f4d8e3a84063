import "./notifications.css";
import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import { pushSettled, pushState } from "../push/subscription.ts";
import { KindsSection } from "./kinds.tsx";
import { PushSection } from "./push.tsx";
import { Section, type SectionProps } from "./section.tsx";
import { WebhookSection } from "./webhook.tsx";
import * as m from "./messages.ts";
import { useAccount } from "../account/account.ts";

/** Every way of being told: this device, a webhook, and what to be told about. */
export function NotificationsSection(props: SectionProps): Element {
  const account = useAccount();
  const [problem, setProblem] = createSignal<string | null>(null);

  async function load(): Promise<void> {
    const result = await account.refresh();
    setProblem(result.ok ? null : result.message);
  }

  // A launch sends the subscription again, and the account is true only once that has arrived.
  const subject = createMemo(() => `${props.home.player.id} ${pushState()}`);
  createEffect(subject, () => {
    void load()
      .then(pushSettled)
      .then(() => (pushState() === "on" ? load() : undefined));
  });

  return (
    <Show
      when={account.view()}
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
          <PushSection account={known()} />
          <WebhookSection webhook={known().webhook} />
          <KindsSection kinds={known().kinds} />
        </>
      )}
    </Show>
  );
}
