import "./recap.css";
import { createMemo, createSignal, type Element, Show } from "solid-js";
import type { Entry } from "../../shared/protocol/snapshot.ts";
import { Icon } from "../ui/icon.tsx";

export interface RecapProps {
  readonly last: Entry | undefined;
  readonly missed: readonly Entry[];
  describe(entry: Entry): string;
}

/** The latest move in words. After an absence, the moves that were missed can be stepped through. */
export function Recap(props: RecapProps): Element {
  const count = createMemo(() => props.missed.length);
  const [step, setStep] = createSignal(() => count() - 1);
  const atEnd = (): boolean => step() === count() - 1;
  const shown = (): Entry | undefined => props.missed[step()] ?? props.last;

  return (
    <section
      class={["recap", { missed: count() > 0 }]}
      aria-label={count() > 0 ? "Since you left" : "Latest move"}
    >
      <p aria-live={count() > 1 ? "polite" : "off"}>
        <Show when={count() > 0}>
          <strong>Since you left{count() > 1 ? ` (${step() + 1} of ${count()})` : ""}: </strong>
        </Show>
        <Show when={shown()} fallback="The game has begun.">
          {(entry) => <>{props.describe(entry())}</>}
        </Show>
      </p>
      <Show when={count() > 1}>
        <button
          type="button"
          class="button quiet"
          aria-label={atEnd() ? "Replay what you missed" : "Next move that you missed"}
          onClick={() => setStep((step() + 1) % count())}
        >
          <Icon name={atEnd() ? "replay" : "next"} />
          {atEnd() ? "Replay" : "Next"}
        </button>
      </Show>
    </section>
  );
}
