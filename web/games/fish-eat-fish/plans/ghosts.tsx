import { type Element, For, Show } from "solid-js";
import type { Card } from "../../../../shared/games/fish-eat-fish/cards.ts";
import type { Circle } from "../../../../shared/games/fish-eat-fish/sea.ts";
import { CardFace } from "../cards.tsx";
import { Arrow, centre } from "../chart.tsx";
import type { Ghost } from "./marks.ts";
import * as m from "./queue.messages.ts";

interface GhostsProps {
  readonly ghosts: readonly Ghost[];
  readonly suggested: boolean;
  readonly threats: readonly Circle[];
  /** The card that will meet the next attack. */
  readonly defence: Card | undefined;
}

/** Beside the arrow's first step, and on opposite sides for a move and its fallback. */
function tagAt({ path, fallback }: Ghost): string {
  const [[x, y], [toX, toY]] = [centre(path[0]), centre(path[1] ?? path[0])];
  const [across, down] = [Math.sign(toX - x), Math.sign(toY - y)];
  if (path.length === 1) return `translate(${x + 27} ${y - 29})`;
  const side = fallback ? -34 : 28;
  return `translate(${x + 50 * across + side * down} ${y + 50 * down - side * across})`;
}

/** A plan, drawn over the chart. The foot of the board says the same in words. */
export function Ghosts(props: GhostsProps): Element {
  return (
    <svg
      class={["fef-chart fef-ghosts", { suggested: props.suggested }]}
      viewBox="-20 -20 540 540"
      aria-hidden="true"
    >
      <For each={props.threats}>
        {(circle) => (
          <g class="threat" transform={`translate(${centre(circle).join(" ")})`}>
            <Show when={props.defence} fallback={<path d="M-29 17l14 25h-28ZM-29 27v5m0 5v.1" />}>
              {(card) => (
                <svg x="-46" y="6" width="30" height="40">
                  <CardFace card={card()} />
                </svg>
              )}
            </Show>
          </g>
        )}
      </For>
      <For each={props.ghosts}>
        {(ghost) => (
          <g class={["planned", { fallback: ghost.fallback }]}>
            {ghost.path.length > 1 && <Arrow path={ghost.path} />}
            <g transform={tagAt(ghost)}>
              <rect
                y="-16"
                height="32"
                rx="16"
                x={ghost.fallback ? -28 : -16}
                width={ghost.fallback ? 56 : 32}
              />
              <text y="8">{ghost.fallback ? m.or(ghost) : ghost.turn}</text>
            </g>
          </g>
        )}
      </For>
    </svg>
  );
}
