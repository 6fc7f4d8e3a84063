import "./proof.css";
import { createMemo, type Element, For } from "solid-js";
import type { ReplayResult } from "../../../shared/record/replay.ts";
import { verdictOn } from "./verdict.ts";

const MARKS = { fair: "m5 12 5 5 9-10", unproven: "M6 12h12", failed: "m6 6 12 12M18 6 6 18" };

/** Whether a record's deal verifies. `table` is the game's id, if the record came from one. */
export default function DealCheck(props: {
  readonly replayed: ReplayResult;
  readonly table: string | null;
}): Element {
  const verdict = createMemo(() => verdictOn(props.replayed, props.table));
  return (
    <details class={["deal-check", verdict().state]} open={verdict().state === "failed"}>
      <summary>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={MARKS[verdict().state]} />
        </svg>
        {verdict().headline}
      </summary>
      <ul>
        <For each={verdict().details}>{(line) => <li>{line}</li>}</For>
      </ul>
    </details>
  );
}
