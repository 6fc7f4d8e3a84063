import "../features/account/account.css";
import { createSignal, type Element, Show } from "solid-js";
import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { postConfirmation, postUnsubscribe } from "../client/email.ts";
import { type Api, useClient } from "../client/index.ts";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { Page } from "../features/shell/page.tsx";
import { createAttempt } from "../ui/attempt.ts";
import { Problem } from "../ui/problem.tsx";
import * as m from "./email.messages.ts";

interface Errand {
  title(): string;
  lead(): string;
  action(): string;
  /** Gives the words for what was done. */
  run(api: Api, key: string): Promise<Result<string>>;
}

const ERRANDS = new Map<string, Errand>()
  .set("confirm", {
    title: m.confirmTitle,
    lead: m.confirmLead,
    action: m.confirm,
    async run(api, key) {
      const result = await postConfirmation(api, key);
      return result.ok ? ok(m.confirmed(result.value)) : result;
    },
  })
  .set("unsubscribe", {
    title: m.unsubscribeTitle,
    lead: m.unsubscribeLead,
    action: m.unsubscribe,
    async run(api, key) {
      const result = await postUnsubscribe(api, key);
      return result.ok ? ok(m.unsubscribed()) : result;
    },
  });

/** What a mail's link opens. Nothing happens without a tap, since some scanners run a page's scripts. */
export default function EmailPage(props: { readonly errand: string }): Element {
  return (
    <Show when={ERRANDS.get(props.errand)} keyed fallback={<NotFound />}>
      {(errand) => (
        <Page title={errand.title()} banner={<h1>{errand.title()}</h1>}>
          <div class="flow">
            <Panel errand={errand} />
          </div>
        </Page>
      )}
    </Show>
  );
}

function Panel(props: { readonly errand: Errand }): Element {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [done, setDone] = createSignal<string | null>(null);

  async function run(): Promise<void> {
    const key = /^#key=([\w-]+)/.exec(location.hash)?.[1];
    const { errand } = props;
    const words = await attempt(async () =>
      key ? errand.run(client.api, key) : refuse("wrong-link", m.incomplete),
    );
    if (words === null) return;
    setDone(words);
    if (client.player()) void client.refresh();
  }

  return (
    <section class="panel flow account-narrow account-errand">
      <p role="status">{done() ?? props.errand.lead()}</p>
      <Problem text={problem()} />
      <Show
        when={done()}
        fallback={
          <button type="button" class="button primary" onClick={run}>
            {props.errand.action()}
          </button>
        }
      >
        <Show when={!client.player()}>
          <p class="hint">{m.elsewhere()}</p>
        </Show>
        <a class="button" href={client.player() ? "/" : "/sign-in"}>
          {client.player() ? m.yourGames() : m.signIn()}
        </a>
      </Show>
    </section>
  );
}
