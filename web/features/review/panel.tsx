import { createSignal, type Element, For, lazy, Show } from "solid-js";
import type { GameRecord } from "../../../shared/record/record.ts";
import { Icon } from "../../ui/icon.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { Chart } from "./chart.tsx";
import { type ListProps, Moves, TurningPoints } from "./lists.tsx";
import type { ReviewState } from "./state.ts";
import * as m from "./panel.messages.ts";
import { Deferred } from "../../ui/deferred.tsx";

const DealCheck = lazy(() => import("../proof/deal-check.tsx"));

function save(record: GameRecord): void {
  saveFile(`${record.game}.json`, "application/json", JSON.stringify(record));
}

function About(props: { readonly review: ReviewState }): Element {
  const [word, setWord] = createSignal("");
  const timeline = (): ReviewState["timeline"] => props.review.timeline;
  return (
    <div class="flow review-about">
      <Show when={timeline().table}>
        <div class="flow">
          <ShareLink
            label={m.linkLabel()}
            link={location.origin + props.review.cursor.link()}
            hint={m.linkHint()}
            copied={m.copied()}
            onWord={setWord}
          />
          <p class="hint" aria-live="polite">
            {word()}
          </p>
        </div>
      </Show>
      <Show when={timeline().replay?.record} fallback={<p class="hint">{m.stillSecret()}</p>}>
        {(record) => (
          <button type="button" class="button" onClick={() => save(record())}>
            <Icon name="save" />
            {m.saveRecord()}
          </button>
        )}
      </Show>
      <ul class="rule-list">
        <For each={timeline().ui.rulebook.describeOptions(timeline().scene.options)}>
          {(rule) => <li>{rule}</li>}
        </For>
      </ul>
      <p class="hint">{m.keys()}</p>
    </div>
  );
}

/** The chart and the lists: a column on a desktop, a sheet on a phone. */
export default function Panel(props: ListProps): Element {
  const points: Tab = { label: m.turningPoints(), content: () => <TurningPoints {...props} /> };
  const moves: Tab = { label: m.moves(), content: () => <Moves {...props} /> };
  const about: Tab = { label: m.share(), content: () => <About review={props.review} /> };
  return (
    <div class="review-panel">
      <Chart review={props.review} />
      <Show when={props.review.timeline.replay}>
        {(replay) => (
          <Deferred>
            <DealCheck
              replayed={{ ok: true, value: replay() }}
              table={props.review.timeline.table}
            />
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
