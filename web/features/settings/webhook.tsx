import { createSignal, type Element, Show } from "solid-js";
import type { AccountView, Service } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { Choice } from "../../ui/choice.tsx";
import { Section } from "./section.tsx";
import * as m from "./notifications.messages.ts";
import { type ChannelRequests, createChannelRequests, deliveryInWords } from "./channel.ts";
import { createStored } from "../../ui/stored.ts";
import { deleteWebhook, postWebhookTest, putWebhook } from "../../client/account.ts";
import { useClient } from "../../client/index.ts";

const SERVICES = ["discord", "slack", "ntfy"] as const;
const NAMES: Record<Service, () => string> = { discord: m.discord, slack: m.slack, ntfy: m.ntfy };

export function WebhookSection(props: Pick<AccountView, "webhook">): Element {
  const client = useClient();
  const requests = createChannelRequests();
  const working = (): boolean =>
    props.webhook !== null && props.webhook.lastDelivery?.outcome !== "gone";

  function standing(): string {
    if (!props.webhook) return m.noWebhook();
    if (!working()) return m.webhookStopped();
    const target = { service: NAMES[props.webhook.service](), host: props.webhook.host };
    return props.webhook.failing ? m.webhookFailing(target) : m.webhookOn(target);
  }

  return (
    <Section
      id="webhook"
      title={m.webhook()}
      standing={standing()}
      failing={props.webhook?.failing}
      problem={requests.problem()}
    >
      <p>{m.aboutWebhooks()}</p>
      <Show when={props.webhook} fallback={<WebhookForm requests={requests} />}>
        {(webhook) => (
          <>
            <div class="button-row">
              <Show when={working()}>
                <button
                  type="button"
                  class="button primary"
                  aria-disabled={requests.busy()}
                  onClick={() => requests.run(() => postWebhookTest(client.api))}
                >
                  {m.sendTest()}
                </button>
              </Show>
              <button
                type="button"
                class="button"
                aria-disabled={requests.busy()}
                onClick={() => requests.run(() => deleteWebhook(client.api))}
              >
                {m.remove()}
              </button>
            </div>
            <p class="hint" aria-live="polite">
              {deliveryInWords(webhook().lastDelivery, NAMES[webhook().service](), client.now())}
            </p>
            <NtfyWarning address={webhook().host} />
          </>
        )}
      </Show>
    </Section>
  );
}

function NtfyWarning(props: { readonly address: string }): Element {
  return (
    <Show when={/^\s*(https:\/\/)?ntfy\.sh(\/|$)/i.test(props.address)}>
      <p>{m.ntfyUnreliable()}</p>
    </Show>
  );
}

function WebhookForm(props: { readonly requests: ChannelRequests }): Element {
  const client = useClient();
  const [url, setUrl] = createStored(() => "draft-webhook");
  const [asked, setAsked] = createSignal(false);
  const [service, setService] = createSignal<Service | undefined>(undefined);

  async function save(): Promise<Result<unknown>> {
    const result = await putWebhook(client.api, { url: url() ?? "", service: service() });
    if (result.ok) setUrl(null);
    // Being asked for the format is a step, and a fault only if it goes unanswered.
    if (result.ok || result.code !== "service-needed" || asked()) return result;
    setAsked(true);
    return ok(null);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void props.requests.run(save);
  }

  return (
    <form class="flow" onSubmit={submit}>
      <details class="settings-help">
        <summary>{m.whereToFind()}</summary>
        <ul class="settings-steps hint">
          <li>{m.discordHelp()}</li>
          <li>{m.slackHelp()}</li>
          <li>{m.ntfyHelp()}</li>
        </ul>
      </details>
      <label class="field">
        {m.address()}
        <input
          class="input"
          type="url"
          required
          autocomplete="off"
          placeholder={m.addressPattern()}
          value={url() ?? ""}
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{m.choosePrivate()}</p>
      <div aria-live="polite">
        <NtfyWarning address={url() ?? ""} />
        <Show when={asked()}>
          <Choice<Service | undefined>
            label={m.whichFormat()}
            hint={m.formatHint()}
            choices={SERVICES.map((value) => ({ value, label: NAMES[value]() }))}
            value={service()}
            onChange={setService}
          />
        </Show>
      </div>
      <button class="button primary" aria-disabled={props.requests.busy()}>
        {m.saveWebhook()}
      </button>
    </form>
  );
}
