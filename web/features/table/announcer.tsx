import { createMemo, type Element, For, untrack } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";

const KEPT = 5;

/** Reads out each move that arrives while the page is open. */
export function Announcer(props: {
  readonly log: readonly Entry[];
  describe(entry: Entry): string;
}): Element {
  const lastOnArrival = untrack(() => props.log.at(-1)?.n ?? -1);
  const fresh = createMemo(() => props.log.slice(-KEPT).filter((entry) => entry.n > lastOnArrival));
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label="New moves">
      <For each={fresh()}>{(entry) => <p>{props.describe(entry)}</p>}</For>
    </div>
  );
}
