import "./log.css";
import { createMemo, type Element, For, Show } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { Icon } from "../../ui/icon.tsx";
import { SeatMark } from "../../ui/seat-mark.tsx";
import { createLogFilter } from "./log-filter.tsx";
import type { Visit } from "../visit/visit.ts";

export interface LogProps {
  readonly visit: Visit;
  readonly missed: readonly Entry[];
  describe(entry: Entry): string;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Every move in sentences, the newest first. */
export function Log(props: LogProps): Element {
  const firstMissed = createMemo(() => props.missed[0]?.n ?? Infinity);
  const filter = createLogFilter(() => props.visit);
  const mayLookBack = (): boolean =>
    props.visit.scene.status === "over" ||
    props.visit.ui.rulebook.looksBack(props.visit.scene.options);
  return (
    <Show
      when={props.visit.log.length > 0}
      fallback={<p class="hint">No moves yet. Each one will be told here.</p>}
    >
      <Show when={mayLookBack()}>
        <a class="button quiet wide" href={`/review/${props.visit.scene.id}`}>
          <Icon name="replay" />
          Step through the game
        </a>
      </Show>
      <filter.Controls />
      <ol class="move-log bare-list" reversed aria-label="Moves">
        <For each={filter.lines().toReversed()}>
          {(entry) => (
            <li
              data-move={entry.n + 1}
              class={{ missed: entry.n >= firstMissed() }}
              title={WHEN.format(entry.at)}
            >
              <SeatMark seat={entry.seat} team={teamOf(props.visit.ui.rulebook, entry.seat)} />
              <p>{props.describe(entry)}</p>
              <Show when={entry.n === firstMissed()}>
                <small>You left here</small>
              </Show>
            </li>
          )}
        </For>
      </ol>
    </Show>
  );
}
