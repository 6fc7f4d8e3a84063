import "./practice.css";
import { createSignal, type Element, For, untrack } from "solid-js";
import type { Happening } from "../../../../shared/game.ts";
import { LEARNER, type Lesson } from "../../../games/lesson.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import type { Progress } from "../progress.ts";
import * as m from "./messages.ts";

/** Numbered as a proof refers to them. */
export function AskList(props: {
  readonly lesson: Lesson;
  readonly log: readonly Happening[];
}): Element {
  const { game, names, options } = untrack(() => props.lesson);
  return (
    <ol class="practice-asks">
      <For each={props.log}>
        {(move) => <li>{game.describe(move, { names, you: LEARNER }, options)}</li>}
      </For>
    </ol>
  );
}

/** What happened before the learner sat down. */
export function Asks(props: { readonly lesson: Lesson; readonly progress: Progress }): Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {m.asks()}
      </button>
      <Sheet open={open()} title={m.asksSoFar()} onClose={() => setOpen(false)}>
        <AskList lesson={props.lesson} log={props.progress.place().position.log} />
      </Sheet>
    </>
  );
}
