import "../account/account.css";
import { createEffect, createSignal, type Element, Show } from "solid-js";
import type { AccountView, Delivery } from "../../../shared/protocol/account.ts";
import type { EmailMode } from "../../../shared/protocol/email.ts";
import type { Result } from "../../../shared/refusal.ts";
import { deleteEmail, patchEmail, putEmail } from "../../client/email.ts";
import { useClient } from "../../client/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { createStored } from "../../ui/stored.ts";
import { type ChannelRequests, createChannelRequests, deliveryInWords } from "../push/channel.ts";
import * as m from "./email.messages.ts";
import { Section } from "./section.tsx";

type EmailView = NonNullable<AccountView["email"]>;

interface Props {
  readonly email: EmailView;
  readonly requests: ChannelRequests;
}

const MODES = {
  turns: { label: m.turns, hint: m.turnsHint, standing: m.turnsOn },
  digest: { label: m.digest, hint: m.digestHint, standing: m.digestOn },
  off: { label: m.never, hint: m.neverHint, standing: m.off },
};
const MODE_ORDER: readonly EmailMode[] = ["turns", "digest", "off"];
const LINK_STANDING: Record<Delivery["outcome"], typeof m.linkSent> = {
  delivered: m.linkSent,
  retry: m.linkDelayed,
  refused: m.linkRefused,
  gone: m.linkRefused,
};
const ASK_AGAIN_MS = 3000;

function standingOf(email: EmailView): string {
  const { address, unconfirmed } = email;
  if (address) return (email.failing ? m.failing : MODES[email.mode].standing)({ address });
  return unconfirmed ? m.notConfirmed(unconfirmed) : m.none();
}

export function EmailSection(props: Pick<Props, "email">): Element {
  const client = useClient();
  const requests = createChannelRequests();

  // The server sends a link after it has answered.
  createEffect(
    () => client.visible() && props.email.unconfirmed,
    (link) => {
      if (!link || (link.lastDelivery && link.lastDelivery.outcome !== "retry")) return undefined;
      const timer = setTimeout(client.refreshAccount, ASK_AGAIN_MS);
      return () => clearTimeout(timer);
    },
  );

  return (
    <Section
      id="email"
      title={m.email()}
      standing={standingOf(props.email)}
      failing={props.email.failing}
      problem={requests.problem()}
    >
      <Show
        when={props.email.address}
        fallback={
          <>
            <p>{m.about()}</p>
            <AddressStep email={props.email} requests={requests} />
          </>
        }
      >
        {(address) => <Confirmed address={address()} email={props.email} requests={requests} />}
      </Show>
    </Section>
  );
}

function Confirmed(props: Props & { readonly address: string }): Element {
  const client = useClient();
  const [removing, setRemoving] = createSignal(false);
  const [picked, setPicked] = createSignal<EmailMode | null>(null);
  const mode = (): EmailMode => picked() ?? props.email.mode;
  let lastChoice = Promise.resolve();

  /** Quick choices are saved in order, and the control then shows what the server has. */
  function choose(next: EmailMode): void {
    const { run } = props.requests;
    setPicked(next);
    const saved = lastChoice.then(() => run(() => patchEmail(client.api, next)));
    lastChoice = saved;
    void saved.then(() => lastChoice === saved && setPicked(null));
  }

  async function remove(): Promise<Result<unknown>> {
    const result = await deleteEmail(client.api);
    if (result.ok) setRemoving(false);
    await client.refreshAccount();
    return result;
  }

  return (
    <>
      <Show when={props.email.failing}>
        <button type="button" class="button primary" onClick={() => choose(mode())}>
          {m.tryAgain()}
        </button>
      </Show>
      <Choice<EmailMode>
        label={m.when()}
        hint={MODES[mode()].hint()}
        choices={MODE_ORDER.map((value) => ({ value, label: MODES[value].label() }))}
        value={mode()}
        onChange={choose}
      />
      <Show when={props.email.lastDelivery}>
        {(last) => <p class="hint">{deliveryInWords(last(), m.mailServer(), client.now())}</p>}
      </Show>
      <details class="channel-help" open={props.email.unconfirmed !== null}>
        <summary>{m.changeAddress()}</summary>
        <div class="flow">
          <AddressStep email={props.email} requests={props.requests} />
          <button type="button" class="button quiet" onClick={() => setRemoving(true)}>
            {m.remove()}
          </button>
        </div>
      </details>
      <ConfirmSheet
        open={removing()}
        title={m.askToRemove()}
        action={m.remove()}
        danger
        onConfirm={remove}
        onClose={() => setRemoving(false)}
      >
        {m.removalWarning({ address: props.address })}
      </ConfirmSheet>
    </>
  );
}

/** Asks for an address, and then says how its link has fared. */
function AddressStep(props: Props): Element {
  const { api } = useClient();
  const [draft, setDraft] = createStored(() => "draft-email");
  const typed = (): string => draft() ?? props.email.unconfirmed?.address ?? "";

  async function ask(): Promise<Result<unknown>> {
    const result = await putEmail(api, typed());
    if (result.ok) setDraft(null);
    return result;
  }

  function cancel(): Promise<Result<unknown>> {
    const { address } = props.email;
    return address ? putEmail(api, address) : deleteEmail(api);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void props.requests.run(ask);
  }

  return (
    <form class="flow" onSubmit={submit}>
      <label class="field">
        {props.email.address ? m.newAddress() : m.address()}
        <input
          class="input"
          type="email"
          required
          autocomplete="email"
          enterkeyhint="send"
          value={typed()}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <Show when={props.email.unconfirmed}>
        {(link) => (
          <p class="account-note" aria-live="polite">
            {linkInWords(link())}
          </p>
        )}
      </Show>
      <div class="button-row">
        <button
          class={["button", { primary: !props.email.unconfirmed }]}
          aria-disabled={props.requests.busy()}
        >
          {m.sendLink()}
        </button>
        <Show when={props.email.unconfirmed}>
          <button type="button" class="button quiet" onClick={() => props.requests.run(cancel)}>
            {m.cancel()}
          </button>
        </Show>
      </div>
    </form>
  );
}

function linkInWords({ address, lastDelivery }: NonNullable<EmailView["unconfirmed"]>): string {
  return (lastDelivery ? LINK_STANDING[lastDelivery.outcome] : m.sending)({ address });
}
