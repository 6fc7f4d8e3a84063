import { type Element, For } from "solid-js";

/** Cards hang from the line, some face up and some face down. */
const HOOKS = [
  { x: 178, y: 103, drop: 22, tilt: -7, face: true },
  { x: 262, y: 118, drop: 40, tilt: 5, face: false },
  { x: 346, y: 112, drop: 18, tilt: -4, face: true },
];
const SHOAL = [
  { place: "translate(92 182) scale(1.5)", fill: "#74c3f0" },
  { place: "translate(46 152) scale(.8)", fill: "#53dadd" },
  { place: "translate(150 222) scale(.7)", fill: "#53dadd" },
  { place: "translate(404 208) scale(-1.2 1.2)", fill: "#ff9d9d" },
  { place: "translate(446 164) scale(-.65 .65)", fill: "#74c3f0" },
];
const FISH = "M22 0C12-15-6-14-15-3l-11-8q4 11 0 22l11-8C-6 14 12 15 22 0Z";

/** A boat under the moon, with a long line out and fish nosing at the cards on it. */
export function Seascape(): Element {
  return (
    <svg class="home-seascape" viewBox="0 0 480 240" aria-hidden="true">
      <path d="M392 4a19 19 0 1 0 20 27A17 17 0 0 1 392 4Z" fill="#e7f2f8" />
      <path
        d="M300 18h.1M214 30h.1M446 40h.1M176 8h.1M346 44h.1"
        stroke="#cfe6f3"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d="M84 2v46H48ZM90 14v34h26Z" fill="#e7f2f8" />
      <path d="M38 53h92q-6 17-20 19H56Q42 68 38 53Z" fill="#ff8585" />
      <g fill="none" stroke-linecap="round">
        <path d={`M8 72q14.5-10 29 0${"t29 0".repeat(15)}`} stroke="#74c3f0" stroke-width="3" />
        <path d="M128 55q14 36 50 48t84 15 84-6 82-40" stroke="#cfe6f3" stroke-width="1.5" />
        <path
          d="M134 166a4 4 0 1 0 .1 0M142 152a2.5 2.5 0 1 0 .1 0M368 196a3 3 0 1 0 .1 0"
          stroke="#a5dcff"
          opacity=".7"
        />
      </g>
      <circle cx="428" cy="68" r="8" fill="#ff8585" />
      <For each={HOOKS}>
        {(hook) => (
          <g transform={`translate(${hook.x} ${hook.y + hook.drop}) rotate(${hook.tilt})`}>
            <rect
              x="-21"
              width="42"
              height="58"
              rx="6"
              fill={hook.face ? "#f0f8fc" : "#0b3a5d"}
              stroke="#f0f8fc"
              stroke-width="2.5"
            />
            <path
              d={
                hook.face
                  ? FISH
                  : "M-20-14q10-9 20 0t20 0M-20 0q10-9 20 0t20 0M-20 14q10-9 20 0t20 0"
              }
              transform="translate(1 32) scale(.6)"
              fill={hook.face ? "#14679a" : "none"}
              stroke={hook.face ? "none" : "#74c3f0"}
              stroke-width="4"
              stroke-linecap="round"
            />
            <path d={`M0 ${-hook.drop}V8`} stroke="#a2bdce" stroke-width="1.5" />
            <circle cy="8" r="2.5" fill="#628baa" />
          </g>
        )}
      </For>
      <For each={SHOAL}>
        {(fish) => (
          <g transform={fish.place}>
            <path d={FISH} fill={fish.fill} />
            <circle cx="12" cy="-2" r="1.8" fill="#071a2b" />
          </g>
        )}
      </For>
    </svg>
  );
}
