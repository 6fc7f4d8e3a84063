import "./notifications.css";
import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import { account, refreshAccount } from "../account/store.ts";
import { pushSettled, pushState } from "../push/subscription.ts";
import { KindsSection } from "./kinds.tsx";
import { PushSection } from "./push.tsx";
import { Section, type SectionProps } from "./section.tsx";
import { WebhookSection } from "./webhook.tsx";

/** Every way of being told: this device, a webhook, and what to be told about. */
export function NotificationsSection(props: SectionProps): Element {
  const [problem, setProblem] = createSignal<string | null>(null);

  async function load(): Promise<void> {
    const result = await refreshAccount();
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
      when={account()}
      fallback={
        <Section
          title="Notifications"
          standing={problem() ? "Not known." : "Loading…"}
          problem={problem()}
        >
          <Show when={problem()}>
            <button type="button" class="button" onClick={load}>
              Try again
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
