import "./chart.css";
import { createMemo, type Element, For } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import { teamNames } from "../visit/visit.ts";
import { SeatMark, seatColour } from "../../ui/seat-mark.tsx";
import type { ReviewState } from "./state.ts";
import * as m from "./panel.messages.ts";

/** So that a side is known by more than its colour, and level lines do not hide each other. */
const DASHES = ["none", "7 3", "2 4", "10 3 2 3", "4 6"];

/** A stepped line, with moves across and the score upwards. */
function lineOf(scores: readonly number[]): string {
  const steps = scores.map((score, at) =>
    at > 0 && score !== scores[at - 1] ? `H${at}V${-score}` : "",
  );
  return `M0 ${-scores[0]}${steps.join("")}H${Math.max(1, scores.length - 1)}`;
}

/** Each side's score after every move. Pressing or dragging goes to a move. */
export function Chart(props: { readonly review: ReviewState }): Element {
  const sides = createMemo(() => {
    const { timeline, cursor, names } = props.review;
    const { rulebook } = timeline.ui;
    const history = Array.from(
      { length: cursor.last + 1 },
      (_, at) => timeline.momentAt(at, null).scores,
    );
    return (rulebook.teams.length > 0 ? teamNames(rulebook) : names).map((name, seat) => {
      const team = teamOf(rulebook, seat);
      const colour = seatColour(seat, team);
      return { name, seat, team, colour, scores: history.map((scores) => scores[seat]) };
    });
  });
  const top = createMemo(() => Math.max(1, ...new Set(sides().flatMap(({ scores }) => scores))));
  const width = (): number => Math.max(1, props.review.cursor.last);
  const across = (moves: number): string => `${(100 * moves) / width()}%`;

  function scrub(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    props.review.cursor.go(Math.round(((event.clientX - box.left) / box.width) * width()));
  }

  return (
    <figure class="score-chart">
      <div
        class="score-plot"
        data-repeats
        data-top={top()}
        onPointerDown={scrub}
        onPointerMove={scrub}
      >
        <svg
          viewBox={`0 ${-top()} ${width()} ${top()}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={m.chart()}
        >
          <For each={sides()}>
            {(side) => (
              <g style={{ color: side.colour }}>
                <path class="area" d={`${lineOf(side.scores)}V0H0Z`} />
                <path d={lineOf(side.scores)} stroke-dasharray={DASHES[side.seat]} />
              </g>
            )}
          </For>
        </svg>
        <For each={props.review.analysis.points()}>
          {(point) => <i class={point.tone} style={{ left: across(point.n + 1) }} />}
        </For>
        <b style={{ left: across(props.review.cursor.at()) }} />
      </div>
      <figcaption>
        <For each={sides()}>
          {(side) => (
            <span>
              <SeatMark seat={side.seat} team={side.team} />
              <bdi>{side.name}</bdi> <strong>{side.scores[props.review.cursor.at()]}</strong>
            </span>
          )}
        </For>
      </figcaption>
    </figure>
  );
}
