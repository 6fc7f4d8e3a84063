import { outcomeOf } from "../../../shared/games/fish-eat-fish/cards.ts";
import { legal } from "../../../shared/games/fish-eat-fish/legal.ts";
import { approach, type Circle } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Event, View } from "../../../shared/games/fish-eat-fish/types.ts";
import type { ChartProps, Cue, Cues } from "./chart.tsx";
import { type Draft, heldStack } from "./draft.ts";

/** What to draw for a view: the last move, the choices that are open, and the move in the making. */
export function chartOf(
  view: View,
  last: Event | undefined,
  draft: Draft,
  canMove: boolean,
): ChartProps {
  const { stacks, phase } = view;
  if (phase.kind === "contest") {
    const { from, to } = phase;
    return {
      stacks,
      cues: { [from]: "contested", [to]: "contested" },
      arrow: [from, approach(stacks, from, to), to],
    };
  }
  return {
    stacks,
    cues: canMove ? cuesOf(view, draft) : {},
    ...wakeOf(last),
    ...sketchOf(view, draft),
  };
}

function cuesOf(view: View, draft: Draft): Cues {
  const held = heldStack(draft);
  const cues: Partial<Record<Circle, Cue>> = held ? { [held]: "held" } : {};
  for (const move of legal(view)) {
    if (move.kind === "card") continue;
    if (move.kind === "place") cues[move.at] = "place";
    else if (held === null) cues[move.from] = "movable";
    else if (move.from === held) cues[move.to] = move.kind === "slide" ? "slide" : "bite";
  }
  if (draft?.kind === "place") cues[draft.at] = "held";
  return cues;
}

function wakeOf(event: Event | undefined): Pick<ChartProps, "wake" | "arrived"> {
  switch (event?.kind) {
    case "place":
      return { wake: [event.at], arrived: true };
    case "slide":
      return { wake: [event.from, event.to], arrived: true };
    case "eat":
      return { wake: [event.from, event.via, event.to], arrived: true };
    case "reveal": {
      const arrived = outcomeOf(event.cards, event.sizes) === "attacker";
      return { wake: [event.from, event.via, event.to], arrived };
    }
    default:
      return {};
  }
}

function sketchOf({ stacks, seat }: View, draft: Draft): Pick<ChartProps, "arrow" | "ghost"> {
  switch (draft?.kind) {
    case "place":
      return { ghost: { [draft.at]: { seat, size: 1 } } };
    case "slide":
      return { ghost: { [draft.to]: stacks[draft.from] }, arrow: [draft.from, draft.to] };
    case "attack":
      return { arrow: [draft.from, approach(stacks, draft.from, draft.to), draft.to] };
    default:
      return {};
  }
}
