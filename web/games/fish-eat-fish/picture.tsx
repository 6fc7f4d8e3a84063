import { type Element, For } from "solid-js";
import { Fish, Octopus, Shark } from "./art.tsx";
import "./picture.css";

const BUBBLES = [
  [150, 52, 4],
  [158, 36, 2.5],
  [152, 22, 3],
  [236, 62, 3],
  [242, 48, 2],
  [24, 40, 3],
  [30, 26, 2],
];

export function Picture(): Element {
  return (
    <svg class="fef-picture" viewBox="0 0 320 180" aria-hidden="true">
      <rect class="water" width="320" height="180" />
      <path class="light" d="M60 0h34L40 180H-20ZM150 0h20l-14 180h-48ZM236 0h30l40 180h-66Z" />
      <g transform="translate(262 30) scale(-.8 .8)" opacity=".55">
        <Shark />
      </g>
      <path
        class="weed"
        d="M18 180q-10-18 0-32t-2-30M32 180q8-12 0-24t4-18M214 180q-8-12 0-22t0-18"
      />
      <path class="sand" d="M0 166q50-14 110-2t110-2 100 0v18H0Z" />
      <For each={BUBBLES}>
        {([x, y, radius]) => <circle class="bubble" cx={x} cy={y} r={radius} />}
      </For>
      <g transform="translate(88 92) rotate(-4) scale(1.6)">
        <Fish seat={0} />
      </g>
      <g transform="translate(196 94) rotate(3) scale(.95)">
        <Fish seat={1} />
      </g>
      <g transform="translate(266 88) rotate(-10) scale(.52)">
        <Fish seat={null} />
      </g>
      <g transform="translate(278 148) scale(.7)">
        <Octopus />
      </g>
    </svg>
  );
}
