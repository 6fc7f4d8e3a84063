import { type Element, For } from "solid-js";
import { teamColour } from "../../ui/seat-mark.tsx";
import "./picture.css";

const SPADE = "M0-10C4-5 9-2 9 3 9 8 3 9 1 5L3 11H-3L-1 5C-3 9-9 8-9 3-9-2-4-5 0-10Z";
/** A half-suit with a gap where the card on the hook belongs. */
const FAN = ["9", "10", "J", null, "K", "A"];
const BUBBLES = [
  [92, 58, 3.5],
  [100, 43, 2.5],
  [95, 30, 2],
  [236, 50, 3],
  [229, 36, 2],
];

function Spade(props: { readonly rank: string }): Element {
  return (
    <>
      <rect class="paper" x="-18" y="-26" width="36" height="52" rx="4" />
      <text x="-14" y="-12">
        {props.rank}
      </text>
      <path class="ink" d={SPADE} transform="translate(0 7)" />
    </>
  );
}

function Player(props: { readonly team: number; readonly transform: string }): Element {
  return (
    <g transform={props.transform} style={{ fill: teamColour(props.team) }}>
      <path d="M-20 0-40-16Q-34 0-40 16ZM-12-17Q-6-34 12-20ZM-8 18Q-4 31 8 20Z" opacity=".75" />
      <ellipse rx="29" ry="23" />
      <path class="stripe" d="M-8-19Q-15 0-8 19M-18-13Q-22 0-18 13M27 7Q21 12 16 8" />
      <circle class="paper" cx="13" cy="-6" r="7" />
      <circle class="ink" cx="15" cy="-7" r="3.5" />
    </g>
  );
}

export function Picture(): Element {
  return (
    <svg class="lit-picture" viewBox="0 0 320 180" aria-hidden="true">
      <rect class="water" width="320" height="180" />
      <path class="light" d="M40 0h26L20 180h-56ZM136 0h48l40 180H96ZM254 0h26l76 180h-56Z" />
      <path class="kelp" d="M14 180q-9-16 0-28t-2-26M28 180q8-12 0-22t4-20" />
      <path class="coral" d="M296 176v-36m0 22q-14-2-14-16m14 8q13-2 13-18" />
      <path class="sand" d="M0 168q70-14 160-4t160 0v16H0Z" />
      <For each={BUBBLES}>
        {([x, y, radius]) => <circle class="bubble" cx={x} cy={y} r={radius} />}
      </For>
      <Player team={0} transform="translate(34 34) rotate(10) scale(.45)" />
      <Player team={0} transform="translate(54 90) rotate(-12)" />
      <Player team={1} transform="translate(288 32) scale(-.45 .45) rotate(10)" />
      <Player team={1} transform="translate(266 84) scale(-1 1) rotate(-12)" />
      <For each={FAN} keyed={false}>
        {(rank, index) => (
          <g transform={`rotate(${(index - 2.5) * 11} 160 260) translate(160 130)`}>
            {rank() ? (
              <Spade rank={rank() ?? ""} />
            ) : (
              <rect class="gap" x="-18" y="-26" width="36" height="52" rx="4" />
            )}
          </g>
        )}
      </For>
      <g transform="translate(168 56) rotate(-9)">
        <Spade rank="Q" />
      </g>
      <path class="line" d="M168 0v31a4.5 4.5 0 0 0 9 0v-5l-3 3" />
    </svg>
  );
}
