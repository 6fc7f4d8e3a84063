import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";

const ANY = "";

export interface LogFilter {
  lines(): readonly Entry[];
  Controls(): Element;
}

/** Narrows the log to one topic, one player or both, in a game that has topics. */
export function createLogFilter(visit: () => Visit): LogFilter {
  const [topic, setTopic] = createSignal(ANY);
  const [player, setPlayer] = createSignal(ANY);
  const lines = createMemo(() => {
    const { ui, log, scene } = visit();
    const topics = ui.logTopics;
    if (!topics) return log;
    return log
      .filter((entry) => topic() === ANY || topics.of(entry, scene.options) === topic())
      .filter((entry) => player() === ANY || topics.involved(entry).includes(Number(player())));
  });

  function tally(): string {
    if (topic() === ANY && player() === ANY) return "";
    return lines().length === 0
      ? "No move matches."
      : `Showing ${lines().length} of ${visit().log.length}`;
  }

  function Controls(): Element {
    return (
      <Show when={visit().ui.logTopics}>
        {(topics) => (
          <div class="log-filter">
            <Menu
              label={topics().label}
              any="All"
              items={topics().all(visit().scene.options)}
              onChange={setTopic}
            />
            <Menu
              label="Player"
              any="Everyone"
              items={voiceOf(visit().scene).names.map((name, seat) => ({
                id: String(seat),
                name,
              }))}
              onChange={setPlayer}
            />
            <p class="hint" aria-live="polite">
              {tally()}
            </p>
          </div>
        )}
      </Show>
    );
  }

  return { lines, Controls };
}

interface MenuProps {
  readonly label: string;
  /** The name of the choice that filters nothing out. */
  readonly any: string;
  readonly items: readonly { readonly id: string; readonly name: string }[];
  onChange(id: string): void;
}

function Menu(props: MenuProps): Element {
  return (
    <label class="field">
      {props.label}
      <select class="input" onChange={(event) => props.onChange(event.currentTarget.value)}>
        <option value={ANY}>{props.any}</option>
        <For each={props.items} keyed={false}>
          {(item) => <option value={item().id}>{item().name}</option>}
        </For>
      </select>
    </label>
  );
}
