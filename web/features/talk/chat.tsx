import "./talk.css";
import { createEffect, createMemo, type Element, For, Show } from "solid-js";
import type { TalkView } from "../../../shared/protocol/snapshot.ts";
import { subject } from "../../../shared/voice.ts";
import { visible } from "../../net/wake.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import { when } from "../../ui/when.ts";
import { Composer } from "./composer.tsx";
import { Conventions } from "./conventions.tsx";
import type { Conversation } from "./conversation.ts";

export interface ChatProps {
  readonly visit: Visit;
  readonly talk: Conversation;
}

type Line = TalkView["chat"][number];

/** The teams' conventions, what has been said, and a field to say more. It fills its parent. */
export function Chat(props: ChatProps): Element {
  const last = createMemo(() => props.talk.view()?.chat.at(-1)?.n);
  const author = ({ seat }: Line): string =>
    seat === null ? "Someone who left" : subject(voiceOf(props.visit.scene), seat);
  createEffect(
    () => ({ talk: props.talk, shown: visible() ? last() : undefined }),
    ({ talk, shown }) => {
      if (shown !== undefined) talk.markRead(shown);
    },
  );

  return (
    <Show when={props.talk.view()} fallback={<p class="hint">Loading…</p>}>
      {(view) => (
        <div class="chat">
          <Show when={props.visit.ui.rulebook.teams.length > 0}>
            <Conventions visit={props.visit} talk={props.talk} texts={view().conventions} />
          </Show>
          <div class="chat-lines" role="log" aria-label="Chat" tabindex={0}>
            <div>
              <For
                each={view().chat}
                keyed={(line) => line.n}
                fallback={<p class="hint">Nothing said yet. Everyone seated can read this chat.</p>}
              >
                {(line) => (
                  <div class={["chat-line", { own: line().seat === props.visit.scene.you }]}>
                    <small>
                      <bdi>{author(line())}</bdi> · {when(line().at)}
                    </small>
                    <p dir="auto">{line().text}</p>
                  </div>
                )}
              </For>
            </div>
          </div>
          <Composer id={props.visit.scene.id} talk={props.talk} />
        </div>
      )}
    </Show>
  );
}
