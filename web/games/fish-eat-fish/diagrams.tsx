import type { Element } from "solid-js";
import type { Card, Pair } from "../../../shared/games/fish-eat-fish/cards.ts";
import {
  preyOf,
  slidesFrom,
  type Stack,
  type Stacks,
  placements,
  type Circle,
} from "../../../shared/games/fish-eat-fish/sea.ts";
import { rich } from "../../ui/rich.tsx";
import { Chart, type Cue, type Cues } from "./chart.tsx";
import { SettledContest } from "./contest.tsx";
import * as m from "./rules.messages.ts";

const NEUTRAL: Stack = { seat: null, size: 1 };
const PLACING: Stacks = { b2: { seat: 0, size: 1 }, d1: { seat: 1, size: 1 } };
const HUNT: Stacks = {
  a1: { seat: 0, size: 3 },
  a3: NEUTRAL,
  c2: { seat: 1, size: 2 },
  e1: NEUTRAL,
  e3: { seat: 1, size: 1 },
};

function lit(circles: readonly Circle[], cue: Cue): Cues {
  return Object.fromEntries(circles.map((circle) => [circle, cue]));
}

export function PlacingDiagram(): Element {
  return (
    <figure>
      <Chart rows={3} stacks={PLACING} cues={lit(placements(PLACING, 0), "place")} />
      <figcaption>{m.placingCaption()}</figcaption>
    </figure>
  );
}

export function SlideDiagram(): Element {
  return (
    <figure>
      <Chart
        rows={3}
        stacks={HUNT}
        cues={{ ...lit(slidesFrom(HUNT, "a1"), "slide"), a1: "held" }}
      />
      <figcaption>{rich(m.slideCaption())}</figcaption>
    </figure>
  );
}

export function AttackDiagram(): Element {
  return (
    <figure>
      <Chart
        rows={3}
        stacks={HUNT}
        cues={{ ...lit(preyOf(HUNT, "a1"), "bite"), a1: "held" }}
        arrow={["a1", "c1", "c2"]}
      />
      <figcaption>{rich(m.attackCaption())}</figcaption>
    </figure>
  );
}

/** A red stack of 3 attacks a blue stack of 2. */
export function ContestDiagram(props: { readonly cards: Pair<Card> }): Element {
  return (
    <figure>
      <SettledContest
        voice={{ names: [m.red(), m.blue()], you: null }}
        reveal={{
          kind: "reveal",
          from: "a1",
          via: "c1",
          to: "c2",
          seats: [0, 1],
          sizes: [3, 2],
          cards: props.cards,
          banked: 0,
          out: [],
        }}
      />
    </figure>
  );
}
