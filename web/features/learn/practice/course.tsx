import { createMemo, createSignal, type Element, Show } from "solid-js";
import { Attempt } from "./attempt.tsx";
import { Briefing } from "./briefing.tsx";
import { loadSitting, type Sitting } from "./sitting.ts";
import { tallyOf } from "./tally.ts";
import { NotFound } from "../../shell/fallbacks.tsx";

/** It asks the server nothing, so it works offline and for someone with no name. */
export function Course(props: { readonly id: string }): Element {
  const [number, setNumber] = createSignal(() => tallyOf(props.id) + 1);
  const sitting = createMemo(() => loadSitting(props.id, number()));
  const [briefed, setBriefed] = createSignal<Sitting>();
  /** The next position needs a briefing of its own only if it comes with moves to read. */
  const begun = (now: Sitting): boolean => (now.lesson.prelude ? briefed() === now : !!briefed());
  return (
    <Show when={sitting()} keyed fallback={<NotFound />}>
      {(now) => (
        <Show
          when={begun(now)}
          fallback={<Briefing sitting={now} onBegin={() => setBriefed(now)} />}
        >
          <Attempt sitting={now} onAnother={() => setNumber((now.number ?? 0) + 1)} />
        </Show>
      )}
    </Show>
  );
}
