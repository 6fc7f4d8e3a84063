import { createSignal, type Element, For } from "solid-js";
import {
  type Circle,
  circleAt,
  COLUMNS,
  coordinates,
  ROWS,
} from "../../../shared/games/fish-eat-fish/sea.ts";
import { comma } from "../../../shared/punctuation.messages.ts";
import { type Voice, person } from "../../../shared/voice.ts";
import { Chart, type ChartProps, type Cue } from "./chart.tsx";
import * as m from "./messages.ts";

interface SeaProps {
  readonly chart: ChartProps;
  readonly voice: Voice;
  /** The circles of the move being put together. */
  readonly picked: readonly (Circle | null | undefined)[];
  /** Drawn over the chart. */
  readonly children?: Element;
  /** Words for what that shows on a circle. */
  note(circle: Circle): string | false | undefined;
  onTap(circle: Circle): void;
}

const READING_ORDER = ROWS.toReversed().flatMap((row) =>
  COLUMNS.map((column): Circle => `${column}${row}`),
);
const STEPS: Partial<Record<string, [across: number, up: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const CUE_WORDS: Record<Cue, () => string> = {
  movable: m.canMove,
  held: m.picked,
  place: m.placeHere,
  slide: m.slideHere,
  bite: m.attackIt,
  contested: m.inContest,
};

/** The chart, with a button on every circle. It is one tab stop, and arrow keys move within it. */
export function Sea(props: SeaProps): Element {
  const [cursor, setCursor] = createSignal<Circle>("c3");
  const buttons = new Map<Circle, HTMLButtonElement>();

  function content(circle: Circle): string {
    const stack = props.chart.stacks[circle];
    if (!stack) return m.freeCircle({ circle });
    if (stack.seat === null) return m.neutralCircle({ circle });
    return m.stackCircle({ ...person(props.voice, stack.seat), circle, size: stack.size });
  }

  function name(circle: Circle): string {
    const cue = props.chart.cues?.[circle];
    const last = props.chart.wake?.at(-1) === circle;
    return [content(circle), last && m.lastMove(), cue && CUE_WORDS[cue](), props.note(circle)]
      .filter(Boolean)
      .join(comma());
  }

  function steer(event: KeyboardEvent, circle: Circle): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [column, row] = coordinates(circle);
    buttons.get(circleAt(column + step[0], row + step[1]) ?? circle)?.focus();
  }

  return (
    <div class="fef-sea">
      <div class="fef-square">
        <Chart
          stacks={props.chart.stacks}
          cues={props.chart.cues}
          wake={props.chart.wake}
          arrived={props.chart.arrived}
          arrow={props.chart.arrow}
          ghost={props.chart.ghost}
          rows={props.chart.rows}
        />
        {props.children}
        <div class="fef-circles" role="group" aria-label={m.sea()}>
          <For each={READING_ORDER}>
            {(circle) => (
              <button
                ref={(button) => buttons.set(circle, button)}
                type="button"
                class={{ lit: !!props.chart.cues?.[circle] }}
                tabindex={cursor() === circle ? 0 : -1}
                aria-label={name(circle)}
                aria-pressed={props.picked.includes(circle) ? "true" : "false"}
                onFocus={() => setCursor(circle)}
                onKeyDown={(event) => steer(event, circle)}
                data-tap={circle}
                onClick={() => props.onTap(circle)}
              />
            )}
          </For>
        </div>
      </div>
    </div>
  );
}
