import { type Element, Repeat, Show } from "solid-js";
import type { Viewer } from "../../../shared/game.ts";
import type { Stack } from "../../../shared/games/fish-eat-fish/sea.ts";
import { seatColour, seatShape } from "../../ui/seat-mark.tsx";
import "./art.css";

// Every creature faces right, and is drawn about the origin in a box of roughly 80 by 60.

const BODY =
  "M36 1C31-14 19-21 5-21-7-21-16-14-22-5L-34-16Q-39-19-38-13L-34 0-38 13Q-39 19-34 16L-22 5C-16 14-7 21 5 21 19 21 31 14 36 1Z";
const MOST_LAYERS = 6;
const LAYER = 6.5;

function colourOf(seat: Viewer): string {
  return seat === null ? "var(--neutral)" : seatColour(seat);
}

export function Fish(props: { readonly seat: Viewer }): Element {
  return (
    <g class="fef-fish" style={{ color: colourOf(props.seat) }}>
      <path class="fin" d="M-10-16Q-9-29 0-29 10-28 16-18ZM-4 18Q-5 27 1 27 7 26 11 19Z" />
      <path class="body" d={BODY} />
      <path class="belly" d="M-17 9C-2 15 18 14 32 7 26 16 16 20 5 20-4 20-12 15-17 9Z" />
      <path class="marking" d="M-25-2-32-8M-25 2-32 8M34 5Q29 8 25 5" />
      {props.seat === null ? (
        <path class="marking" d="M6-11q-6 5 0 10-6 5 0 10M-4-6q-6 5 0 10" />
      ) : (
        <path class="emblem" d={seatShape(props.seat)} transform="translate(-12 -10) scale(.85)" />
      )}
      <circle class="eye" cx="21" cy="-5" r="6" />
      <circle class="pupil" cx="22.5" cy="-5" r="3.2" />
    </g>
  );
}

/** A pile of fish that grows taller and wider with its size, and bears its number. */
export function Pile(props: { readonly stack: Stack; readonly facingLeft?: boolean }): Element {
  const under = (): number => Math.min(props.stack.size, MOST_LAYERS) - 1;
  const scale = (): number =>
    props.stack.seat === null ? 0.72 : 0.9 + 0.025 * Math.min(props.stack.size, 10);
  const height = (layer: number): number => (under() / 2 - layer) * LAYER;
  return (
    <g style={{ color: colourOf(props.stack.seat) }}>
      <g transform={`scale(${props.facingLeft ? -scale() : scale()} ${scale()})`}>
        <Repeat count={under()}>
          {(layer) => (
            <path class="fef-layer" d={BODY} transform={`translate(0 ${height(layer)})`} />
          )}
        </Repeat>
        <g transform={`translate(0 ${height(under())})`}>
          <Fish seat={props.stack.seat} />
        </g>
      </g>
      <Show when={props.stack.seat !== null}>
        <g class="fef-count" transform="translate(27 29)">
          <circle r="16" />
          <text y="7.5">{props.stack.size}</text>
        </g>
      </Show>
    </g>
  );
}

export function Shark(): Element {
  return (
    <g class="fef-shark">
      <path
        class="hide"
        d="M40-3C32-12 21-15 11-15 7-24 0-29-7-30-4-24-4-18-6-13-14-11-21-7-26-3-29-12-34-18-40-20-37-12-36-5-35 1L-39 16C-33 14-29 10-26 6-19 10-12 13-5 14-6 19-9 23-12 26-3 25 4 21 8 16 22 16 35 9 40-3Z"
      />
      <path class="teeth" d="M36 2 14 4C19 13 30 11 36 2Z" />
      <path class="line" d="m17 4 3 5 3-5 3 5 3-6 2 4 2-4M4-5q-2 5 0 9M-2-5q-2 5 0 9" />
      <circle class="teeth" cx="23" cy="-5" r="3.6" />
      <circle class="pupil" cx="24" cy="-5" r="2" />
    </g>
  );
}

export function Octopus(): Element {
  return (
    <g class="fef-octopus">
      <path
        class="arms"
        d="M-13 2C-19 14-33 13-32 2M-7 6C-8 22-18 29-24 22M-1 6C0 16-1 22-6 27M6 6C7 22 16 29 23 22M13 2C19 14 33 13 32 2"
      />
      <path class="hide" d="M0-30C25-30 25-3 15 7 8 13-8 13-15 7-25-3-25-30 0-30Z" />
      <path class="eye" d="M-8-12a6 6 0 1 0 .1 0ZM8-12a6 6 0 1 0 .1 0Z" />
      <path class="pupil" d="M-7-8.5a3 3 0 1 0 .1 0ZM7-8.5a3 3 0 1 0 .1 0Z" />
      <path class="line" d="M-4 4q4 3 8 0" />
    </g>
  );
}
