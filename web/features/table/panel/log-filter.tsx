import { createMemo, createSignal, type Element, For } from "solid-js";
import type { Entry } from "../../../../shared/protocol/snapshot.ts";
import type { LogTopics } from "../../../games/game-ui.ts";
import { type Visit, voiceOf } from "../../visit/visit.ts";
import * as m from "./messages.ts";

const ANY = "";

interface LogFilterProps {
  readonly visit: Visit;
  readonly topics: LogTopics;
  /** Draws the lines that pass. */
  children(lines: () => readonly Entry[]): Element;
}

/** Narrows the log to one topic, one player or both. */
export default function LogFilter(props: LogFilterProps): Element {
  const [topic, setTopic] = createSignal(ANY);
  const [player, setPlayer] = createSignal(ANY);
  const lines = createMemo(() => {
    const { topics, visit } = props;
    return visit.log
      .filter((entry) => topic() === ANY || topics.of(entry, visit.scene.options) === topic())
      .filter((entry) => player() === ANY || topics.involved(entry).includes(Number(player())));
  });

  function tally(): string {
    if (topic() === ANY && player() === ANY) return "";
    const shown = lines().length;
    return shown === 0 ? m.noMatch() : m.showing({ shown, count: props.visit.log.length });
  }

  return (
    <>
      <div class="log-filter">
        <Menu
          label={props.topics.label}
          any={m.all()}
          items={props.topics.all(props.visit.scene.options)}
          onChange={setTopic}
        />
        <Menu
          label={m.player()}
          any={m.everyone()}
          items={voiceOf(props.visit.scene).names.map((name, seat) => ({ id: String(seat), name }))}
          onChange={setPlayer}
        />
        <p class="hint" aria-live="polite">
          {tally()}
        </p>
      </div>
      {props.children(lines)}
    </>
  );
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
