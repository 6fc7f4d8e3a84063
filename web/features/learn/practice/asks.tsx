import "./practice.css";
import { createSignal, type Element } from "solid-js";
import type { Lesson } from "../../../games/lesson.ts";
import { Sheet } from "../../../ui/sheet.tsx";
import type { Progress } from "../progress.ts";
import { AskList } from "./ask-list.tsx";
import * as m from "./messages.ts";

/** What happened before the learner sat down. */
export function Asks(props: { readonly lesson: Lesson; readonly progress: Progress }): Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <button
        type="button"
        class="button quiet practice-asks-button"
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
