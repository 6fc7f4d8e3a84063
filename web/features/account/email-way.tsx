import { createSignal, type Element, onSettled, Show } from "solid-js";
import { getEmailSupport, postSignInMail } from "../../client/email.ts";
import { useClient } from "../../client/index.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { Problem } from "../../ui/problem.tsx";
import { createStored } from "../../ui/stored.ts";
import * as m from "./sign-in.messages.ts";

/** Asks for a link by mail, on a site that sends any. */
export function EmailWay(): Element {
  const { api } = useClient();
  const { problem, attempt } = createAttempt();
  const [available, setAvailable] = createSignal(false);
  const [draft, setDraft] = createStored(() => "draft-sign-in-email");
  const [sentTo, setSentTo] = createSignal<string | null>(null);
  onSettled(() => {
    void getEmailSupport(api).then((answer) => setAvailable(answer.ok && answer.value.available));
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const address = draft() ?? "";
    const game = /[?&]next=\/g\/(\w+)/.exec(location.search.replaceAll("%2F", "/"))?.[1];
    await attempt(async () => {
      const result = await postSignInMail(api, address, game);
      setSentTo(result.ok ? address : null);
      return result;
    });
  }

  return (
    <Show when={available()}>
      <form class="panel flow account-errand" aria-label={m.withEmail()} onSubmit={submit}>
        <h2>{m.withEmail()}</h2>
        <p role="status">
          <Show when={sentTo()} fallback={m.emailHint()}>
            {(address) => <strong>{m.emailAsked({ address: address() })}</strong>}
          </Show>
        </p>
        <input
          class="input"
          type="email"
          aria-label={m.emailAddress()}
          placeholder={m.emailAddress()}
          autocomplete="email"
          enterkeyhint="send"
          required
          value={draft() ?? ""}
          onInput={(event) => setDraft(event.currentTarget.value || null)}
        />
        <Problem text={problem()} />
        <button class="button primary">{m.emailLink()}</button>
      </form>
    </Show>
  );
}
