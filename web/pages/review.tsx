import { createMemo, createSignal, type Element, lazy, Show } from "solid-js";
import type { Refusal } from "../../shared/refusal.ts";
import { isPassing, useClient } from "../client/index.ts";
import { timelineOfTable } from "../features/review/timeline.ts";
import { Review } from "../features/review/review.tsx";
import { Failed, NotFound, Notice } from "../features/shell/fallbacks.tsx";
import * as m from "../features/review/messages.ts";

const Opener = lazy(() => import("../features/review/opener.tsx"));

/** Refusals that come from a table which is there, but has nothing to show yet. */
const TOO_SOON = new Set(["no-looking-back", "not-started"]);

/** The page at `/review/:id`, or at `/review` for a record. */
export default function ReviewPage(props: { readonly id: string | null }): Element {
  return (
    <Show when={props.id} fallback={<Opener />}>
      {(id) => <TableReview id={id()} />}
    </Show>
  );
}

function TableReview(props: { readonly id: string }): Element {
  const [tries, setTries] = createSignal(0);
  const client = useClient();
  const timeline = createMemo(() => (tries(), timelineOfTable(client, props.id)));

  function refused(refusal: Refusal): Element {
    if (isPassing(refusal))
      return <Failed message={refusal.message} onRetry={() => setTries(tries() + 1)} />;
    if (!TOO_SOON.has(refusal.code)) return <NotFound message={refusal.message} />;
    return (
      <Notice title={m.tooSoon()}>
        <p>{refusal.message}</p>
        <a class="button primary" href={`/g/${props.id}`}>
          {m.backToTable()}
        </a>
      </Notice>
    );
  }

  return (
    <Show when={timeline()} keyed>
      {(result) => (result.ok ? <Review timeline={result.value} /> : refused(result))}
    </Show>
  );
}
