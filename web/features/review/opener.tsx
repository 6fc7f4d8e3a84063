import { recallInTab, rememberInTab } from "../../ui/tab-stored.ts";
import "./opener.css";
import { createSignal, type Element, onSettled, Show } from "solid-js";
import { createAttempt } from "../../ui/attempt.ts";
import { Page } from "../shell/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import type { Timeline } from "./timeline.ts";
import { timelineOfRecord } from "./from-record.ts";
import { Review } from "./review.tsx";
import { readRecord, RECORD_BYTES } from "../../../shared/record/read.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import * as m from "./opener.messages.ts";

// A record can be a megabyte, so it is kept for this tab alone.
const OPENED = "opened-record";
const PASTED = "pasted-record";

/** A record as a person hands it over: a file, or pasted text. */
async function timelineOfSource(source: File | string): Promise<Result<Timeline>> {
  const content = typeof source === "string" ? ok(source) : await bytesOf(source);
  const record = content.ok ? readRecord(content.value) : content;
  if (!record.ok) return record;
  rememberInTab(OPENED, typeof source === "string" ? source : JSON.stringify(record.value));
  return timelineOfRecord(record.value);
}

async function bytesOf(file: File): Promise<Result<Uint8Array>> {
  if (file.size > RECORD_BYTES) return refuse("bad-record", m.tooLarge);
  return file.arrayBuffer().then(
    (buffer) => ok(new Uint8Array(buffer)),
    () => refuse("bad-record", m.unreadable),
  );
}

/** Opens a record from a file, a drop or pasted text. The record never leaves the device. */
export default function Opener(): Element {
  const [timeline, setTimeline] = createSignal<Timeline | null>(null);
  const [text, setText] = createSignal(recallInTab(PASTED));
  const [dragging, setDragging] = createSignal(false);
  const { attempt, problem } = createAttempt();

  async function open(source: File | string): Promise<void> {
    setTimeline(await attempt(() => timelineOfSource(source)));
  }

  function edit(pasted: string): void {
    rememberInTab(PASTED, pasted);
    setText(pasted);
  }

  function close(): void {
    rememberInTab(OPENED, "");
    history.replaceState(history.state, "", "/review");
    setTimeline(null);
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
  // An address with a place in it was written by a review, which a reload or Back has come back to.
  const reopened = new URLSearchParams(location.search).has("move") && recallInTab(OPENED);
  if (reopened) queueMicrotask(() => void open(reopened));

  return (
    <Show
      when={timeline()}
      keyed
      fallback={
        <Page title={m.title()} banner={<h1>{m.title()}</h1>}>
          <form
            class="panel flow record-opener"
            onSubmit={(event) => {
              event.preventDefault();
              void open(text());
            }}
          >
            <label class={["record-drop", { dragging: dragging() }]}>
              <span class="button primary">{m.choose()}</span>
              <span class="hint">{m.drop()}</span>
              <input type="file" onChange={(event) => choose(event.currentTarget)} />
            </label>
            <Problem text={problem()} />
            <label class="field">
              {m.paste()}
              <textarea
                class="input"
                dir="ltr"
                rows={4}
                spellcheck="false"
                autocapitalize="off"
                value={text()}
                onInput={(event) => edit(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button" disabled={text().trim() === ""}>
              {m.open()}
            </button>
            <p class="hint">{m.whereFrom()}</p>
          </form>
        </Page>
      }
    >
      {(opened) => <Review timeline={opened} onClose={close} />}
    </Show>
  );
}
