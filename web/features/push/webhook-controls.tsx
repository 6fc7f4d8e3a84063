import { createSignal, type Element, Show } from "solid-js";
import type { AccountView, Service } from "../../../shared/protocol/account.ts";
import { ok, type Result } from "../../../shared/refusal.ts";
import { Choice } from "../../ui/choice.tsx";
import * as m from "./channel.messages.ts";
import { type ChannelRequests, deliveryInWords } from "./channel.ts";
import { createStored } from "../../ui/stored.ts";
import { useClient } from "../../client/index.ts";

const SERVICES = ["discord", "slack", "ntfy"] as const;
const NAMES: Record<Service, () => string> = { discord: m.discord, slack: m.slack, ntfy: m.ntfy };

export function webhookInWords(webhook: AccountView["webhook"]): string {
  if (!webhook) return m.noWebhook();
  if (webhook.lastDelivery?.outcome === "gone") return m.webhookStopped();
  const target = { service: NAMES[webhook.service](), host: webhook.host };
  return webhook.failing ? m.webhookFailing(target) : m.webhookOn(target);
}

interface WebhookProps extends Pick<AccountView, "webhook"> {
  readonly requests: ChannelRequests;
  /** Where a half-typed address is kept. */
  readonly draftKey: string;
  /** What to bear in mind in choosing a channel. */
  readonly caution: string;
  save(setting: { url: string; service?: Service }): Promise<Result<unknown>>;
  test(): Promise<Result<unknown>>;
  remove(): Promise<Result<unknown>>;
}

/** Sets up, tests and removes a player's webhook, or a club's. */
export function WebhookControls(props: WebhookProps): Element {
  const client = useClient();
  return (
    <Show when={props.webhook} fallback={<WebhookForm {...props} />}>
      {(webhook) => (
        <>
          <div class="button-row">
            <Show when={webhook().lastDelivery?.outcome !== "gone"}>
              <button
                type="button"
                class="button primary"
                aria-disabled={props.requests.busy()}
                onClick={() => props.requests.run(props.test)}
              >
                {m.sendTest()}
              </button>
            </Show>
            <button
              type="button"
              class="button"
              aria-disabled={props.requests.busy()}
              onClick={() => props.requests.run(props.remove)}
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
  );
}

function NtfyWarning(props: { readonly address: string }): Element {
  return (
    <Show when={/^\s*(https:\/\/)?ntfy\.sh(\/|$)/i.test(props.address)}>
      <p>{m.ntfyUnreliable()}</p>
    </Show>
  );
}

function WebhookForm(props: WebhookProps): Element {
  const [url, setUrl] = createStored(() => props.draftKey);
  const [asked, setAsked] = createSignal(false);
  const [service, setService] = createSignal<Service | undefined>(undefined);

  async function save(): Promise<Result<unknown>> {
    const result = await props.save({ url: url() ?? "", service: service() });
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
      <details class="channel-help">
        <summary>{m.whereToFind()}</summary>
        <ul class="channel-steps hint">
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
      <p class="hint">{props.caution}</p>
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
