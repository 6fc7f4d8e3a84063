import "./talk.css";
import { createEffect, createSignal, type Element, onSettled, Show } from "solid-js";
import { isPassing } from "../../net/http.ts";
import { createRetry } from "../../net/retry.ts";
import { visible } from "../../net/wake.ts";
import { recall } from "../../storage.ts";
import { createStored } from "../../ui/stored.ts";
import type { Conversation } from "./conversation.ts";

const PAUSE_MS = 800;

/** A player's private notes. Every keystroke is kept on this device until the server has it. */
export function Notes(props: { readonly id: string; readonly talk: Conversation }): Element {
  const key = (): string => `notes:${props.id}`;
  const [draft, setDraft] = createStored(key);
  const [problem, setProblem] = createSignal("");
  const retry = createRetry(save);
  let closed = false;

  async function save(): Promise<void> {
    const text = draft();
    if (text === null) return;
    const stored = key();
    const result = await props.talk.send("notes", { text });
    setProblem(result.ok ? "" : result.message);
    if (!result.ok) return isPassing(result) && !closed ? retry.later() : undefined;
    retry.reset();
    // The notes may have been closed, opened again and added to since.
    if (draft() === text && (recall(stored) ?? text) === text) setDraft(null);
  }

  createEffect(
    () => ({ unsaved: draft() !== null, pause: visible() ? PAUSE_MS : 0 }),
    ({ unsaved, pause }) => {
      const timer = unsaved ? setTimeout(save, pause) : undefined;
      return () => clearTimeout(timer);
    },
  );
  onSettled(() => () => {
    closed = true;
    retry.reset();
    void save();
  });

  function state(): string {
    if (draft() === null) return "Saved. Only you can read these.";
    return problem() ? `Kept on this device only. ${problem()}` : "Saving…";
  }

  return (
    <Show when={props.talk.view() || draft() !== null} fallback={<p class="hint">Loading…</p>}>
      <div class="notes">
        <textarea
          class="input"
          aria-label="Private notes"
          placeholder="Anything that you want to remember next time"
          dir="auto"
          value={draft() ?? props.talk.view()?.notes ?? ""}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <p class="hint">{state()}</p>
      </div>
    </Show>
  );
}
