import { createSignal, type Element, Show } from "solid-js";
import { requestId } from "../../net/api.ts";
import { createStored } from "../../ui/stored.ts";
import type { Conversation } from "./conversation.ts";

/**
 * The chat's field. A line stays in it, even across visits, until the server has it. The server
 * judges its length: `maxlength` counts UTF-16 units, and would cut a legal line of emoji.
 */
export function Composer(props: { readonly id: string; readonly talk: Conversation }): Element {
  const [draft, setDraft] = createStored(() => `chat:${props.id}`);
  const [problem, setProblem] = createSignal("");
  /** Sending the same words again keeps their id, so that they are said once. */
  let unanswered: { id: string; text: string } | null = null;

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft();
    if (!text) return;
    const line = unanswered?.text === text ? unanswered : { id: requestId(), text };
    unanswered = line;
    const result = await props.talk.send("chat", line);
    setProblem(result.ok ? "" : result.message);
    if (!result.ok || unanswered !== line) return;
    unanswered = null;
    // The player may already be typing the next line.
    if (draft()?.startsWith(text)) setDraft(draft()?.slice(text.length) || null);
  }

  return (
    <form class="chat-composer" onSubmit={send}>
      <Show when={problem()}>
        <p class="problem" role="alert">
          {problem()}
        </p>
      </Show>
      <input
        class="input"
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        enterkeyhint="send"
        dir="auto"
        value={draft() ?? ""}
        onInput={(event) => setDraft(event.currentTarget.value || null)}
      />
      <button class="button primary">Send</button>
    </form>
  );
}
