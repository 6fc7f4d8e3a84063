import "./log.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import { teamOf } from "../../../../shared/game.ts";
import type { Entry } from "../../../../shared/protocol/snapshot.ts";
import { Icon } from "../../../ui/icon.tsx";
import { SeatMark } from "../../../ui/seat-mark.tsx";
import { type Visit, voiceOf } from "../../visit/visit.ts";
import { language } from "../../../../shared/wording/language.ts";
import * as m from "./messages.ts";

export interface LogProps {
  readonly visit: Visit;
  readonly missed: readonly Entry[];
  readonly describe: (entry: Entry) => string;
}

const ANY = "";

/** Every move in sentences, the newest first. */
export function Log(props: LogProps): Element {
  const firstMissed = createMemo(() => props.missed[0]?.n ?? Infinity);
  const dates = new Intl.DateTimeFormat(language().locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const filter = createLogFilter(() => props.visit);
  const mayLookBack = (): boolean =>
    props.visit.scene.status === "over" ||
    props.visit.ui.rulebook.looksBack(props.visit.scene.options);
  return (
    <Show when={props.visit.log.length > 0} fallback={<p class="hint">{m.noMoves()}</p>}>
      <Show when={mayLookBack()}>
        <a class="button quiet wide" href={`/review/${props.visit.scene.id}`}>
          <Icon name="replay" />
          {m.stepThrough()}
        </a>
      </Show>
      <filter.Controls />
      <ol class="move-log bare-list" reversed aria-label={m.moves()}>
        <For each={filter.lines().toReversed()}>
          {(entry) => (
            <li
              data-move={entry.n + 1}
              class={{ missed: entry.n >= firstMissed() }}
              title={dates.format(entry.at)}
            >
              <SeatMark seat={entry.seat} team={teamOf(props.visit.ui.rulebook, entry.seat)} />
              <p>{props.describe(entry)}</p>
              <Show when={entry.n === firstMissed()}>
                <small>{m.leftHere()}</small>
              </Show>
            </li>
          )}
        </For>
      </ol>
    </Show>
  );
}

interface LogFilter {
  lines(): readonly Entry[];
  Controls(): Element;
}

/** Narrows the log to one topic, one player or both, in a game that has topics. */
function createLogFilter(visit: () => Visit): LogFilter {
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
      ? m.noMatch()
      : m.showing({ shown: lines().length, count: visit().log.length });
  }

  function Controls(): Element {
    return (
      <Show when={visit().ui.logTopics}>
        {(topics) => (
          <div class="log-filter">
            <Menu
              label={topics().label}
              any={m.all()}
              items={topics().all(visit().scene.options)}
              onChange={setTopic}
            />
            <Menu
              label={m.player()}
              any={m.everyone()}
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
