import "./talk.css";
import { createEffect, createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Viewer } from "../../../shared/game.ts";
import { requestId, type Talk, useClient } from "../../client/index.ts";
import { Problem } from "../../ui/problem.tsx";
import { createStored } from "../../ui/stored.ts";
import { when } from "../../ui/when.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import { Conventions } from "./conventions.tsx";
import * as m from "./messages.ts";
import { FreeChat, Phrases } from "./phrases.tsx";

/** The teams' conventions, what has been said, and a field to say more. It fills its parent. */
export default function Chat(props: { readonly visit: Visit }): Element {
  const { visible } = useClient();
  const talk = (): Talk => props.visit.connection.talk;
  const isFree = createMemo(() => !talk().view()?.yetToAgree?.length);
  const last = createMemo(() => talk().view()?.chat.at(-1)?.n);
  createEffect(
    () => ({ markRead: talk().markRead, shown: visible() ? last() : undefined }),
    ({ markRead, shown }) => {
      if (shown !== undefined) markRead(shown);
    },
  );

  function author(seat: Viewer): string {
    const { you, names } = voiceOf(props.visit.scene);
    if (seat === null) return m.someoneWhoLeft();
    return seat === you ? m.you() : names[seat];
  }

  return (
    <Show when={talk().view()} fallback={<p class="hint">{m.loading()}</p>}>
      {(view) => (
        <div class="chat">
          <Show when={props.visit.ui.rulebook.teams.length > 0 && isFree()}>
            <Conventions visit={props.visit} />
          </Show>
          <div class="chat-lines" role="log" aria-label={m.chat()} tabindex={0}>
            <div>
              <For
                each={view().chat}
                keyed={(line) => line.n}
                fallback={<p class="hint">{m.nothingSaid()}</p>}
              >
                {(line) => (
                  <div class={["chat-line", { own: line().seat === props.visit.scene.you }]}>
                    <small>
                      <bdi>{author(line().seat)}</bdi> · {when(line().at)}
                    </small>
                    <p dir="auto">{line().text}</p>
                  </div>
                )}
              </For>
            </div>
          </div>
          <Show when={isFree()} fallback={<Phrases talk={talk()} />}>
            <Composer id={props.visit.scene.id} talk={talk()} />
          </Show>
          <Show when={view().yetToAgree}>
            {(seats) => <FreeChat visit={props.visit} yetToAgree={seats()} />}
          </Show>
        </div>
      )}
    </Show>
  );
}

/**
 * The chat's field. A line stays in it, even across visits, until the server has it. The server
 * judges its length: `maxlength` counts UTF-16 units, and would cut a legal line of emoji.
 */
function Composer(props: { readonly id: string; readonly talk: Talk }): Element {
  const [draft, setDraft] = createStored(() => `chat:${props.id}`);
  /** The line last sent, with its id. The same words go again under it, and so are said once. */
  const [unanswered, setUnanswered] = createStored(() => `chat-sent:${props.id}`);
  const [problem, setProblem] = createSignal("");

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft();
    if (!text) return;
    const last: { id?: string; text?: string } = JSON.parse(unanswered() ?? "{}");
    const line = { id: (last.text === text && last.id) || requestId(), text };
    setUnanswered(JSON.stringify(line));
    const result = await props.talk.send("chat", line);
    setProblem(result.ok ? "" : result.message);
    if (!result.ok || unanswered() !== JSON.stringify(line)) return;
    setUnanswered(null);
    // The player may already be typing the next line.
    if (draft()?.startsWith(text)) setDraft(draft()?.slice(text.length) || null);
  }

  return (
    <form class="chat-composer" onSubmit={send}>
      <Problem text={problem()} />
      <input
        class="input"
        aria-label={m.line()}
        placeholder={m.linePlaceholder()}
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        value={draft() ?? ""}
        onInput={(event) => setDraft(event.currentTarget.value || null)}
      />
      <button class="button primary">{m.send()}</button>
    </form>
  );
}
