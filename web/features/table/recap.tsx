import "./recap.css";
import { createMemo, type Element, Show } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { Icon } from "../../ui/icon.tsx";
import type { MissedReplay } from "./missed.ts";
import * as m from "./messages.ts";

export interface RecapProps {
  readonly last: Entry | undefined;
  readonly missed: readonly Entry[];
  readonly replay: MissedReplay;
  /** Buttons for the strip's end. */
  readonly children: Element;
  describe(entry: Entry): string;
}

/** About as many characters as fit in the strip on a phone. */
const ROOM = 105;

/** The latest move in words. After an absence, the moves that were missed can be stepped through. */
export function Recap(props: RecapProps): Element {
  const count = createMemo(() => props.missed.length);
  const step = (): number | null => props.replay.step();
  const latest = createMemo(() => {
    const lines: string[] = [];
    for (const entry of props.missed.toReversed()) {
      const line = props.describe(entry);
      if (lines.length > 0 && [line, ...lines].join(" ").length > ROOM) break;
      lines.unshift(line);
    }
    return lines;
  });

  function label(): string {
    const at = step();
    if (at !== null) return m.stepLabel({ step: at + 1, count: count() });
    return latest().length < count() ? m.missedCountLabel({ count: count() }) : m.missedLabel();
  }

  function words(): string {
    const at = step();
    if (at !== null) return props.describe(props.missed[at]);
    if (count() > 0) return (latest().length < count() ? "… " : "") + latest().join(" ");
    return props.last ? props.describe(props.last) : m.begun();
  }

  return (
    <section
      class={["recap", { missed: count() > 0 }]}
      aria-label={count() > 0 ? m.sinceYouLeft() : m.latestMove()}
    >
      <p aria-live={count() > 1 ? "polite" : "off"}>
        <Show when={count() > 0}>
          <strong>{`${label()} `}</strong>
        </Show>
        {words()}
      </p>
      <Show when={count() > 1}>
        <button
          type="button"
          class="button quiet table-tool"
          data-repeats
          onClick={() => props.replay.advance()}
        >
          <Icon name={step() === null ? "replay" : step() === count() - 1 ? "check" : "next"} />
          {step() === null ? m.replay() : step() === count() - 1 ? m.done() : m.next()}
        </button>
      </Show>
      {props.children}
    </section>
  );
}
