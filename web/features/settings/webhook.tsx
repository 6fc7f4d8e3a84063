import { createEffect, createSignal, type Element, Show } from "solid-js";
import type { AccountView, Service } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { deleteWebhook, postWebhookTest, putWebhook } from "../../net/account-api.ts";
import { noteWebhook } from "../push/webhook-known.ts";
import { Choice } from "../../ui/choice.tsx";
import { deliveryInWords } from "./delivery.ts";
import { createErrand, type Errand } from "./errand.ts";
import { Section } from "./section.tsx";

const NAMES: Record<Service, string> = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };
const FORMATS = (["discord", "slack", "ntfy"] as const).map((value) => ({
  value,
  label: NAMES[value],
}));

export function WebhookSection(props: Pick<AccountView, "webhook">): Element {
  const errand = createErrand();
  const working = (): boolean =>
    props.webhook !== null && props.webhook.lastDelivery?.outcome !== "gone";
  createEffect(working, noteWebhook);

  function standing(): string {
    if (!props.webhook) return "None is set up.";
    if (!working()) return "Stopped. Remove it, and add a new one.";
    return `On, to ${NAMES[props.webhook.service]} at ${props.webhook.host}.`;
  }

  return (
    <Section title="Webhook" standing={standing()} problem={errand.problem()}>
      <p>Get your notifications in Discord, Slack or ntfy, with or without this browser's own.</p>
      <Show when={props.webhook} fallback={<WebhookForm errand={errand} />}>
        {(webhook) => (
          <>
            <div class="button-row">
              <Show when={working()}>
                <button
                  type="button"
                  class="button primary"
                  aria-disabled={errand.busy()}
                  onClick={() => errand.run(postWebhookTest)}
                >
                  Send a test
                </button>
              </Show>
              <button
                type="button"
                class="button"
                aria-disabled={errand.busy()}
                onClick={() => errand.run(deleteWebhook)}
              >
                Remove
              </button>
            </div>
            <p class="hint" aria-live="polite">
              {deliveryInWords(webhook().lastDelivery, NAMES[webhook().service], Date.now())}
            </p>
          </>
        )}
      </Show>
    </Section>
  );
}

function WebhookForm(props: { readonly errand: Errand }): Element {
  const [url, setUrl] = createSignal("");
  const [asked, setAsked] = createSignal(false);
  const [service, setService] = createSignal<Service | undefined>(undefined);

  async function save(): Promise<Result<unknown>> {
    const result = await putWebhook({ url: url(), service: service() });
    // Being asked for the format is a step, and a fault only if it goes unanswered.
    if (result.ok || result.code !== "service-needed" || asked()) return result;
    setAsked(true);
    return ok(null);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void props.errand.run(save);
  }

  return (
    <form class="flow" onSubmit={submit}>
      <details class="settings-help">
        <summary>Where to find the address</summary>
        <ul class="settings-steps hint">
          <li>
            Discord: in a channel's settings, choose Integrations, Webhooks, then Copy Webhook URL.
          </li>
          <li>Slack: add an incoming webhook to a channel, and copy its URL.</li>
          <li>
            ntfy: subscribe to a topic that nobody could guess, and use https://ntfy.sh/ followed by
            its name.
          </li>
        </ul>
      </details>
      <label class="field">
        Webhook address
        <input
          class="input"
          type="url"
          required
          autocomplete="off"
          placeholder="https://"
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
      </label>
      <p class="hint">Choose a private channel: whoever reads it sees your notifications.</p>
      <div aria-live="polite">
        <Show when={asked()}>
          <Choice<Service | undefined>
            label="Which format does it take?"
            hint="The address does not say. Choose one, then save again."
            choices={FORMATS}
            value={service()}
            onChange={setService}
          />
        </Show>
      </div>
      <button class="button primary" aria-disabled={props.errand.busy()}>
        Save the webhook
      </button>
    </form>
  );
}
