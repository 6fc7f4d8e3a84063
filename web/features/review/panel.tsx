import { createSignal, type Element, For, Show } from "solid-js";
import type { GameRecord } from "../../../shared/record/record.ts";
import DealCheck from "../proof/deal-check.tsx";
import { Icon } from "../../ui/icon.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { Chart } from "./chart.tsx";
import { type ListProps, Moves, TurningPoints } from "./lists.tsx";
import type { Viewing } from "./viewing.ts";

function save(record: GameRecord): void {
  saveFile(`${record.game}.json`, "application/json", JSON.stringify(record));
}

function About(props: { readonly viewing: Viewing }): Element {
  const [word, setWord] = createSignal("");
  const film = (): Viewing["film"] => props.viewing.film;
  return (
    <div class="flow review-about">
      <Show when={film().table}>
        <div class="flow">
          <ShareLink
            label="Link to this move"
            link={location.origin + props.viewing.head.link()}
            hint="This link opens the game at this move."
            copied="The link is copied."
            onWord={setWord}
          />
          <p class="hint" aria-live="polite">
            {word()}
          </p>
        </div>
      </Show>
      <Show
        when={film().replay?.record}
        fallback={
          <p class="hint">
            The other hands, the turning points and the record come out when the game is over.
          </p>
        }
      >
        {(record) => (
          <button type="button" class="button" onClick={() => save(record())}>
            <Icon name="save" />
            Save the record
          </button>
        )}
      </Show>
      <ul class="rule-list">
        <For each={film().ui.rulebook.describeOptions(film().scene.options)}>
          {(rule) => <li>{rule}</li>}
        </For>
      </ul>
      <p class="hint">Keys: ← and → step, Home and End jump, and Space plays.</p>
    </div>
  );
}

/** The chart and the lists: a column on a desktop, a sheet on a phone. */
export function Panel(props: ListProps): Element {
  const points: Tab = { label: "Turning points", content: () => <TurningPoints {...props} /> };
  const moves: Tab = { label: "Moves", content: () => <Moves {...props} /> };
  const about: Tab = { label: "Share", content: () => <About viewing={props.viewing} /> };
  return (
    <div class="review-panel">
      <Chart viewing={props.viewing} />
      <Show when={props.viewing.film.replay?.record}>
        {(record) => <DealCheck record={record()} table={props.viewing.film.table} />}
      </Show>
      <Tabs
        label="About this game"
        tabs={props.viewing.film.replay ? [points, moves, about] : [moves, about]}
      />
    </div>
  );
}
