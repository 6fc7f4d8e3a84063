import "./log.css";
import { createMemo, type Element, For, lazy, Show } from "solid-js";
import { teamOf } from "../../../../shared/game.ts";
import type { Entry } from "../../../../shared/protocol/snapshot.ts";
import { Icon } from "../../../ui/icon.tsx";
import { SeatMark } from "../../../ui/seat-mark.tsx";
import type { Visit } from "../../visit/visit.ts";
import { language } from "../../../../shared/wording/language.ts";
import * as m from "./messages.ts";
import { Deferred } from "../../../ui/deferred.tsx";

export interface LogProps {
  readonly visit: Visit;
  readonly missed: readonly Entry[];
  /** The whole catch-up, of which a phone's strip may have had room for only a part. */
  readonly summary: string;
  readonly describe: (entry: Entry) => string;
}

const LogFilter = lazy(() => import("./log-filter.tsx"));

/** Every move in sentences, the newest first. */
export function Log(props: LogProps): Element {
  const firstMissed = createMemo(() => props.missed[0]?.n ?? Infinity);
  const dates = new Intl.DateTimeFormat(language().locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  const mayLookBack = (): boolean =>
    props.visit.scene.status === "over" ||
    props.visit.ui.rulebook.looksBack(props.visit.scene.options);
  const list = (lines: () => readonly Entry[]): Element => (
    <ol class="move-log bare-list" reversed aria-label={m.moves()}>
      <For each={lines().toReversed()}>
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
  );
  return (
    <Show when={props.visit.log.length > 0} fallback={<p class="hint">{m.noMoves()}</p>}>
      <Show when={props.summary}>
        <p class="log-summary">{props.summary}</p>
      </Show>
      <Show when={mayLookBack()}>
        <a class="button quiet wide" href={`/review/${props.visit.scene.id}`}>
          <Icon name="replay" />
          {m.stepThrough()}
        </a>
      </Show>
      <Show when={props.visit.ui.logTopics} fallback={list(() => props.visit.log)}>
        {(topics) => (
          <Deferred>
            <LogFilter visit={props.visit} topics={topics()}>
              {list}
            </LogFilter>
          </Deferred>
        )}
      </Show>
    </Show>
  );
}
