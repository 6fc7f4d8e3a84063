import { refreshOnWake } from "../features/shell/refresh.ts";
import "../features/bots/bots.css";
import { type Element, For, Show } from "solid-js";
import { LIMITS } from "../../shared/limits.ts";
import { useClient } from "../client/index.ts";
import { BotCard } from "../features/bots/bot-card.tsx";
import * as m from "../features/bots/messages.ts";
import { createOwnBots, type OwnBots } from "../features/bots/own-bots.ts";
import { Page } from "../features/shell/page.tsx";
import { SessionGate } from "../features/shell/session-gate.tsx";
import { createAttempt } from "../ui/attempt.ts";
import { NotLoaded } from "../ui/not-loaded.tsx";
import { Problem } from "../ui/problem.tsx";
import { rich } from "../ui/rich.tsx";
import { createStored } from "../ui/stored.ts";

export default function BotsPage(): Element {
  const client = useClient();
  return (
    <SessionGate>
      <Page
        title={m.title()}
        banner={
          <>
            <h1>{m.title()}</h1>
            <p>{m.tagline()}</p>
          </>
        }
      >
        <div class="page-columns">
          <Show
            when={client.player()}
            fallback={
              <p class="panel">{rich(m.nobody(), { start: (text) => <a href="/">{text}</a> })}</p>
            }
          >
            <Bots />
          </Show>
          <HowItWorks />
        </div>
      </Page>
    </SessionGate>
  );
}

function Bots(): Element {
  const bots = createOwnBots();
  const { problem, attempt } = createAttempt();
  const load = (): void => void attempt(bots.load);
  refreshOnWake(load);

  return (
    <Show when={bots.list()} fallback={<NotLoaded problem={problem()} onRetry={load} />}>
      {(list) => (
        <div class="flow">
          <For each={list()} keyed={(bot) => bot.id}>
            {(bot) => <BotCard bot={bot()} bots={bots} />}
          </For>
          <Show
            when={list().length < LIMITS.bots.made}
            fallback={<p class="hint">{m.full({ count: LIMITS.bots.made })}</p>}
          >
            <NewBot bots={bots} />
          </Show>
        </div>
      )}
    </Show>
  );
}

function NewBot(props: { readonly bots: OwnBots }): Element {
  const [name, setName] = createStored(() => "draft-bot-name");
  const { problem, attempt } = createAttempt();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [{ make }, typed] = [props.bots, name() ?? ""];
    if (await attempt(() => make(typed))) setName(null);
  }

  return (
    <form class="panel flow" onSubmit={submit}>
      <h2>{m.newBot()}</h2>
      <label class="field">
        {m.botName()}
        <input
          class="input"
          autocomplete="off"
          enterkeyhint="go"
          dir="auto"
          required
          value={name() ?? ""}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem()} />
      <button class={["button wide", { primary: props.bots.list()?.length === 0 }]}>
        {m.make()}
      </button>
    </form>
  );
}

function HowItWorks(): Element {
  return (
    <section class="panel flow">
      <h2>{m.howItWorks()}</h2>
      <ol class="bot-steps">
        <li>{m.stepToken()}</li>
        <li>
          {rich(m.stepListen(), {
            code: (text) => <code>{text}</code>,
            api: (text) => (
              <a href="/api/openapi.json" target="_blank">
                {text}
              </a>
            ),
          })}
        </li>
        <li>{m.stepSeat()}</li>
      </ol>
    </section>
  );
}
