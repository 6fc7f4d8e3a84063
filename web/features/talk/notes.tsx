import "./talk.css";
import { type Element, Show } from "solid-js";
import type { Talk } from "../../client/index.ts";
import { Conflict } from "./conflict.tsx";
import * as m from "./messages.ts";

/** A player's private notes, which save themselves. */
export default function Notes(props: { readonly talk: Talk }): Element {
  function state(): string {
    const draft = props.talk.notes.draft();
    if (!draft) return props.talk.view() ? m.saved() : m.notLoaded();
    return draft.state === "sending" && !draft.problem
      ? m.saving()
      : `${m.keptHere()} ${draft.problem}`;
  }

  return (
    <div class="notes">
      <textarea
        class="input"
        aria-label={m.notes()}
        placeholder={m.notesPlaceholder()}
        dir="auto"
        value={props.talk.notes.draft()?.text ?? props.talk.notes.saved()}
        onInput={(event) => props.talk.notes.write(event.currentTarget.value)}
      />
      <Show
        when={props.talk.view() && props.talk.notes.draft()?.state === "conflict"}
        fallback={<p class="hint">{state()}</p>}
      >
        <Conflict text={props.talk.notes} why={m.notesChanged()} />
      </Show>
    </div>
  );
}
