import "./lists.css";
import { createEffect, createMemo, type Element, For, Show } from "solid-js";
import { type Seat, type TurningPoint, teamOf } from "../../../shared/game.ts";
import { SeatMark } from "../../ui/seat-mark.tsx";
import type { Viewing } from "./viewing.ts";

/** A record can hold tens of thousands of moves, so only those this near the playhead are listed. */
const REACH = 500;

export interface ListProps {
  readonly viewing: Viewing;
  onJump?(): void;
}

interface RowProps extends ListProps {
  readonly n: number;
  readonly seat: Seat;
  readonly children: Element;
}

/** A button that goes to the position after move `n`, and keeps in sight while that is on show. */
function Row(props: RowProps): Element {
  let button: HTMLElement | undefined;
  const current = createMemo(() => props.viewing.head.at() === props.n + 1);
  createEffect(current, (shown) => {
    if (shown) button?.parentElement?.scrollIntoView({ block: "nearest" });
  });
  function jump(): void {
    props.viewing.head.go(props.n + 1);
    props.onJump?.();
  }
  return (
    <button
      type="button"
      ref={(element) => (button = element)}
      aria-current={current() ? "step" : undefined}
      onClick={jump}
    >
      <small>{props.n + 1}</small>
      <SeatMark seat={props.seat} team={teamOf(props.viewing.film.ui.rulebook, props.seat)} />
      <span>{props.children}</span>
    </button>
  );
}

export function Moves(props: ListProps): Element {
  const middle = createMemo(() => Math.round(props.viewing.head.at() / REACH) * REACH);
  const near = createMemo(() =>
    props.viewing.film.log.slice(Math.max(0, middle() - REACH), middle() + REACH),
  );
  return (
    <Show when={near().length > 0} fallback={<p class="hint">No moves were made.</p>}>
      <ol class="review-list bare-list" aria-label="Moves">
        <For each={near()}>
          {(entry) => (
            <li>
              <Row {...props} n={entry.n} seat={entry.seat}>
                {props.viewing.describe(entry)}
              </Row>
            </li>
          )}
        </For>
      </ol>
    </Show>
  );
}

function Alternatives(props: {
  readonly point: TurningPoint;
  readonly names: readonly string[];
}): Element {
  return (
    <For each={props.point.alternatives}>
      {({ seat, choices }) => (
        <p class="review-instead">
          <span>
            Instead, for <bdi>{props.names[seat]}</bdi>:
          </span>
          <For each={choices}>
            {({ choice, result, worth }) => (
              <span class={worth}>
                {choice}: <b>{result}</b>
                <span class="visually-hidden"> ({worth}). </span>
              </span>
            )}
          </For>
        </p>
      )}
    </For>
  );
}

export function TurningPoints(props: ListProps): Element {
  const points = (): readonly TurningPoint[] => props.viewing.analysis.points();
  const progress = (): string =>
    ({
      working: "Looking through the game…",
      failed: "The analysis stopped short. Load the page again to retry.",
      done: points().length === 0 ? "This game had no turning points." : "",
    })[props.viewing.analysis.phase()];
  return (
    <>
      <ol
        class="review-list bare-list"
        aria-label="Turning points"
        aria-busy={props.viewing.analysis.phase() === "working" ? "true" : "false"}
      >
        <For each={points()}>
          {(point) => (
            <li>
              <Row {...props} n={point.n} seat={point.seat}>
                <strong class={point.tone}>{point.title}</strong> {point.text}
              </Row>
              <Alternatives point={point} names={props.viewing.names} />
            </li>
          )}
        </For>
      </ol>
      <p class="hint" aria-live="polite">
        {progress()}
      </p>
    </>
  );
}
