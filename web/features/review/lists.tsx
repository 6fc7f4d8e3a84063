import "./lists.css";
import { createEffect, createMemo, type Element, For, Show } from "solid-js";
import { type Seat, type TurningPoint, teamOf } from "../../../shared/game.ts";
import { SeatMark } from "../../ui/seat-mark.tsx";
import type { ReviewState } from "./state.ts";
import * as m from "./panel.messages.ts";
import { plain, rich } from "../../ui/rich.tsx";

/** A record can hold tens of thousands of moves, so only those this near the cursor are listed. */
const REACH = 500;
const WORTHS = { better: m.better, same: m.same, worse: m.worse };

export interface ListProps {
  readonly review: ReviewState;
  readonly onJump?: (() => void) | undefined;
}

interface RowProps extends ListProps {
  readonly n: number;
  readonly seat: Seat;
  readonly children: Element;
}

/** A button that goes to the position after move `n`, and keeps in sight while that is on show. */
function Row(props: RowProps): Element {
  let button: HTMLElement | undefined;
  const current = createMemo(() => props.review.cursor.at() === props.n + 1);
  createEffect(current, (shown) => {
    if (shown) button?.parentElement?.scrollIntoView({ block: "nearest" });
  });
  function jump(): void {
    props.review.cursor.go(props.n + 1);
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
      <SeatMark seat={props.seat} team={teamOf(props.review.timeline.ui.rulebook, props.seat)} />
      <span>{props.children}</span>
    </button>
  );
}

export function Moves(props: ListProps): Element {
  const middle = createMemo(() => Math.round(props.review.cursor.at() / REACH) * REACH);
  const near = createMemo(() =>
    props.review.timeline.log.slice(Math.max(0, middle() - REACH), middle() + REACH),
  );
  return (
    <Show when={near().length > 0} fallback={<p class="hint">{m.noMoves()}</p>}>
      <ol class="review-list bare-list" aria-label={m.moves()}>
        <For each={near()}>
          {(entry) => (
            <li>
              <Row review={props.review} onJump={props.onJump} n={entry.n} seat={entry.seat}>
                {props.review.describe(entry)}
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
          <span>{m.instead({ name: props.names[seat] })}</span>
          <For each={choices}>
            {({ choice, result, worth }) => (
              <span class={worth}>
                {rich(m.alternative({ choice: plain(choice), result: plain(result) }), {
                  b: (text) => <b>{text}</b>,
                })}
                <span class="visually-hidden">{` ${WORTHS[worth]()} `}</span>
              </span>
            )}
          </For>
        </p>
      )}
    </For>
  );
}

export function TurningPoints(props: ListProps): Element {
  const points = (): readonly TurningPoint[] => props.review.analysis.points();
  const progress = (): string =>
    ({
      unasked: "",
      working: m.working(),
      failed: m.failed(),
      done: points().length === 0 ? m.noTurningPoints() : "",
    })[props.review.analysis.phase()];
  return (
    <>
      <ol
        class="review-list bare-list"
        aria-label={m.turningPoints()}
        aria-busy={props.review.analysis.phase() === "working" ? "true" : "false"}
      >
        <For each={points()}>
          {(point) => (
            <li>
              <Row review={props.review} onJump={props.onJump} n={point.n} seat={point.seat}>
                <strong class={point.tone}>{point.title}</strong> {point.text}
              </Row>
              <Alternatives point={point} names={props.review.names} />
              <button
                type="button"
                class="button quiet review-retry"
                aria-label={m.retryMove({ move: point.n + 1 })}
                onClick={() => {
                  props.review.cursor.go(point.n + 1);
                  props.review.retry(point);
                }}
              >
                {m.retry()}
              </button>
            </li>
          )}
        </For>
      </ol>
      <Show when={props.review.analysis.phase() === "unasked"}>
        <button type="button" class="button wide" onClick={() => props.review.analysis.start()}>
          {m.findTurningPoints()}
        </button>
      </Show>
      <p class="hint" aria-live="polite">
        {progress()}
      </p>
    </>
  );
}
