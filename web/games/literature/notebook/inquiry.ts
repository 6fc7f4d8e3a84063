import { createEffect, createMemo, createSignal } from "solid-js";
import type { Question, Reading } from "./reading.ts";

let worker: Worker | null = null;
let queue: Promise<unknown> = Promise.resolve();

/** Resolves to `null` if the worker fails. The next question then starts a new one. */
function put(question: Question): Promise<Reading | null> {
  return new Promise<Reading>((resolve, reject) => {
    worker ??= new Worker(new URL("./odds-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reading>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(question);
  }).catch(() => {
    worker?.terminate();
    worker = null;
    return null;
  });
}

export interface Inquiry {
  /** The answer to the question as it now stands, and never to an earlier one. */
  reading(): Reading | null;
  failed(): boolean;
  retry(): void;
}

/** Has the odds worked out off the page's thread. A question outdated while it waits is dropped. */
export function createInquiry(question: () => Question | null): Inquiry {
  const [attempt, setAttempt] = createSignal(0);
  const asked = createMemo(() => ({ question: question(), attempt: attempt() }));
  const [answer, setAnswer] = createSignal<{ to: object; reading: Reading | null } | null>(null);
  const current = createMemo(() => (answer()?.to === asked() ? answer() : null));

  createEffect(asked, (to) => {
    let wanted = true;
    queue = queue.then(async () => {
      if (wanted && to.question) setAnswer({ to, reading: await put(to.question) });
    });
    return () => {
      wanted = false;
    };
  });

  return {
    reading: () => current()?.reading ?? null,
    failed: () => current()?.reading === null,
    retry: () => void setAttempt((count) => count + 1),
  };
}
