import { type Element, For, Show } from "solid-js";
import {
  type Circle,
  CIRCLES,
  COLUMNS,
  coordinates,
  ROWS,
  type Stacks,
} from "../../../shared/games/fish-eat-fish/sea.ts";
import { Pile } from "./art.tsx";
import "./chart.css";

/** How a circle is lit. */
export type Cue = "movable" | "held" | "place" | "slide" | "bite" | "contested";
export type Cues = Readonly<Partial<Record<Circle, Cue>>>;

export interface ChartProps {
  readonly stacks: Stacks;
  readonly cues?: Cues;
  /** The circles that the last move passed through. */
  readonly wake?: readonly Circle[];
  /** Whether the stack at the end of the wake got there by that move. */
  readonly arrived?: boolean;
  /** The circles of a move that has not happened yet. */
  readonly arrow?: readonly Circle[];
  /** A stack that would be there after that move. */
  readonly ghost?: Stacks;
  /** Shows only this many rows, from the bottom. */
  readonly rows?: number;
}

const CELL = 100;
const TEETH = Array.from({ length: 32 }, (_, corner) => {
  const [angle, radius] = [(corner * Math.PI) / 16, corner % 2 ? 39 : 49];
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(" ");

export function centre(circle: Circle): [x: number, y: number] {
  const [column, row] = coordinates(circle);
  return [(column + 0.5) * CELL, (ROWS.length - row - 0.5) * CELL];
}

function at(circle: Circle): string {
  return `translate(${centre(circle).join(" ")})`;
}

function offset(circle: Circle, origin: Circle): string {
  const [[x, y], [originX, originY]] = [centre(circle), centre(origin)];
  return `${x - originX}px ${y - originY}px`;
}

/** The sea and what is on it, as a picture. It knows no rules. */
export function Chart(props: ChartProps): Element {
  const rows = (): number => props.rows ?? ROWS.length;
  const top = (): number => (ROWS.length - rows()) * CELL;
  const circles = (): Circle[] => CIRCLES.filter((circle) => coordinates(circle)[1] < rows());
  return (
    <svg
      class="fef-chart"
      viewBox={`-20 ${top() - 20} 540 ${rows() * CELL + 40}`}
      aria-hidden="true"
    >
      <rect class="frame" x="-20" y={top() - 20} width="540" height={rows() * CELL + 40} rx="26" />
      <rect class="water" x="2" y={top() + 2} width="496" height={rows() * CELL - 4} rx="12" />
      <For each={COLUMNS}>
        {(column, index) => (
          <g transform={`translate(${(index() + 0.5) * CELL} 0)`}>
            <path class="line" d={`M0 ${top() + 50}V450`} />
            <text class="label" y="514">
              {column}
            </text>
          </g>
        )}
      </For>
      <For each={ROWS.slice(0, rows())}>
        {(row) => (
          <g transform={`translate(0 ${(ROWS.length - row + 0.5) * CELL})`}>
            <path class="line" d="M50 0H450" />
            <text class="label" x="-9" y="6">
              {row}
            </text>
          </g>
        )}
      </For>
      <For each={circles()}>
        {(circle) => (
          <g
            class={["spot", props.cues?.[circle], { last: !!props.wake?.includes(circle) }]}
            transform={at(circle)}
          >
            <Show when={props.cues?.[circle] === "bite" || props.cues?.[circle] === "contested"}>
              <polygon points={TEETH} />
            </Show>
            <circle class="disc" r="37" />
            <circle class="dot" r="11" />
          </g>
        )}
      </For>
      <polyline class="wake" points={props.wake?.map(centre).join(" ")} />
      <Piles stacks={props.stacks} path={props.arrived ? props.wake : undefined} />
      <g class="ghost">
        <Piles stacks={props.ghost ?? {}} />
      </g>
      <Show when={props.arrow}>{(path) => <Arrow path={path()} />}</Show>
    </svg>
  );
}

function Piles(props: { readonly stacks: Stacks; readonly path?: readonly Circle[] }): Element {
  const piles = (): { circle: Circle; stack: NonNullable<Stacks[Circle]> }[] =>
    CIRCLES.flatMap((circle) => {
      const stack = props.stacks[circle];
      return stack ? [{ circle, stack }] : [];
    });
  const motion = (circle: Circle): Record<string, string> | undefined => {
    const { path } = props;
    if (path?.at(-1) !== circle) return undefined;
    return {
      "--from": offset(path[0], circle),
      "--via": offset(path[1] ?? circle, circle),
      "animation-name": ["fef-drop", "fef-slide", "fef-bite"][path.length - 1],
    };
  };
  // A stack that changes is a new element, which is what restarts its animation.
  return (
    <For each={piles()} keyed={({ circle, stack }) => `${circle} ${stack.seat} ${stack.size}`}>
      {(pile) => (
        <g transform={at(pile().circle)}>
          <g class="pile" style={motion(pile().circle)}>
            <Pile
              stack={pile().stack}
              facingLeft={(pile().stack.seat ?? coordinates(pile().circle)[1]) % 2 === 1}
            />
          </g>
        </g>
      )}
    </For>
  );
}

/** Runs from the edge of the first circle to the edge of the last, so that it hides neither fish. */
export function Arrow(props: { readonly path: readonly Circle[] }): Element {
  const outline = (): string => {
    const points = [...new Set(props.path)].map(centre);
    const last = points.length - 1;
    const heading = (from: number, to: number): number[] =>
      [0, 1].map((axis) => Math.sign(points[to][axis] - points[from][axis]));
    const [[outX, outY], [inX, inY]] = [heading(0, 1), heading(last - 1, last)];
    const start = [points[0][0] + 34 * outX, points[0][1] + 34 * outY];
    const tip = [points[last][0] - 32 * inX, points[last][1] - 32 * inY];
    const barb = (side: number): string =>
      `M${tip.join()}l${13 * (side * inY - inX)} ${13 * (side * inX - inY)}`;
    return `M${[start, ...points.slice(1, -1), tip].join("L")}${barb(1)}${barb(-1)}`;
  };
  return (
    <g class="arrow">
      <path class="halo" d={outline()} />
      <path d={outline()} />
    </g>
  );
}
