import { type Element, lazy, Show } from "solid-js";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { Chart } from "./chart.tsx";
import { type ListProps, Moves, TurningPoints } from "./lists.tsx";
import * as m from "./panel.messages.ts";
import { Deferred } from "../../ui/deferred.tsx";

const Share = lazy(() => import("./share.tsx"));
const DealCheck = lazy(async () => ({
  default: (await import("../proof/deal-check.tsx")).DealCheck,
}));

/** The chart and the lists: a column on a desktop, a sheet on a phone. */
export default function Panel(props: ListProps): Element {
  const points: Tab = {
    label: m.turningPoints(),
    content: () => <TurningPoints review={props.review} onJump={props.onJump} />,
  };
  const moves: Tab = {
    label: m.moves(),
    content: () => <Moves review={props.review} onJump={props.onJump} />,
  };
  const about: Tab = {
    label: m.share(),
    content: () => (
      <Deferred>
        <Share review={props.review} />
      </Deferred>
    ),
  };
  return (
    <div class="review-panel">
      <Chart review={props.review} />
      <Show when={props.review.timeline.table === null && props.review.timeline.replay}>
        {(replay) => (
          <Deferred>
            <DealCheck table={null} record={replay().record} />
          </Deferred>
        )}
      </Show>
      <Tabs
        label={m.about()}
        tabs={props.review.timeline.replay ? [points, moves, about] : [moves, about]}
      />
    </div>
  );
}
