import "./opener.css";
import { createSignal, type Element, onSettled, Show } from "solid-js";
import { createAttempt } from "../../ui/attempt.ts";
import { Page } from "../shell/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import type { Film } from "./film.ts";
import { filmOfSource } from "./recorded.ts";
import { Review } from "./review.tsx";

/** Opens a record from a file, a drop or pasted text. The record never leaves the device. */
export default function Opener(): Element {
  const [film, setFilm] = createSignal<Film | null>(null);
  const [text, setText] = createSignal("");
  const [dragging, setDragging] = createSignal(false);
  const { attempt, problem } = createAttempt();

  async function open(source: File | string): Promise<void> {
    setFilm(await attempt(() => filmOfSource(source)));
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    if (file) void open(file);
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) void open(file);
  }

  onSettled(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });

  return (
    <Show
      when={film()}
      keyed
      fallback={
        <Page title="Open a saved game" banner={<h1>Open a saved game</h1>}>
          <form
            class="panel flow record-opener"
            onSubmit={(event) => {
              event.preventDefault();
              void open(text());
            }}
          >
            <label class={["record-drop", { dragging: dragging() }]}>
              <span class="button primary">Choose a record</span>
              <span class="hint">or drop one here. It stays on this device.</span>
              <input type="file" onChange={(event) => choose(event.currentTarget)} />
            </label>
            <Problem text={problem()} />
            <label class="field">
              Or paste its text
              <textarea
                class="input"
                rows={4}
                spellcheck="false"
                autocapitalize="off"
                value={text()}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button" disabled={text().trim() === ""}>
              Open
            </button>
            <p class="hint">Every finished game has a record: save it from the result.</p>
          </form>
        </Page>
      }
    >
      {(opened) => <Review film={opened} onClose={() => setFilm(null)} />}
    </Show>
  );
}
