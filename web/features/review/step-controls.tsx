import { sentences } from "../../../shared/voice.ts";
import "./step-controls.css";
import { type Element, For } from "solid-js";
import type { TurningPoint } from "../../../shared/game.ts";
import { describeResult } from "../../../shared/outcome-words.ts";
import { describeResignations } from "../visit/resignations.ts";
import type { ReviewState } from "./state.ts";
import * as m from "./messages.ts";

const GLYPHS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7Z",
  pause: "M8 5v14M16 5v14",
};

interface KeyProps {
  readonly glyph: keyof typeof GLYPHS;
  readonly label: string;
  readonly spent: boolean;
  onPress(): void;
}

function Key(props: KeyProps): Element {
  return (
    <button
      type="button"
      class={["button quiet icon", `review-${props.glyph}`]}
      aria-label={props.label}
      title={props.label}
      data-repeats
      aria-disabled={props.spent ? "true" : "false"}
      onClick={() => props.onPress()}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d={GLYPHS[props.glyph]} />
      </svg>
    </button>
  );
}

/** The move on show, in words, and the ways to reach another. */
export function StepControls(props: { readonly review: ReviewState }): Element {
  const cursor = (): ReviewState["cursor"] => props.review.cursor;
  const atStart = (): boolean => cursor().at() === 0;
  const atEnd = (): boolean => cursor().at() === cursor().last;
  const points = (): TurningPoint[] =>
    props.review.analysis.points().filter(({ n }) => n + 1 === cursor().at());

  function words(): string {
    const { timeline, names } = props.review;
    const entry = timeline.log[cursor().at() - 1];
    const move = entry ? props.review.describe(entry) : m.aboutToBegin();
    if (!atEnd()) return move;
    const voice = { names, you: null };
    return sentences(
      move,
      describeResignations(timeline.scene.outcome, voice),
      describeResult(timeline.scene, timeline.ui.rulebook, voice),
    );
  }

  return (
    <section class="review-steps" aria-label={m.moveOnShow()}>
      <p role="status">
        <strong>
          {atStart() ? m.startLabel() : m.stepLabel({ step: cursor().at(), count: cursor().last })}
        </strong>
        {` ${words()} `}

        <For each={points()}>{(point) => <mark class={point.tone}>{point.title}</mark>}</For>
      </p>
      <div>
        <Key glyph="first" label={m.first()} spent={atStart()} onPress={() => cursor().go(0)} />
        <Key
          glyph="back"
          label={m.previous()}
          spent={atStart()}
          onPress={() => cursor().go(cursor().at() - 1)}
        />
        <Key
          glyph={cursor().playing() ? "pause" : "play"}
          label={cursor().playing() ? m.pause() : m.play()}
          spent={cursor().last === 0}
          onPress={() => cursor().togglePlay()}
        />
        <Key
          glyph="next"
          label={m.next()}
          spent={atEnd()}
          onPress={() => cursor().go(cursor().at() + 1)}
        />
        <Key
          glyph="last"
          label={m.last()}
          spent={atEnd()}
          onPress={() => cursor().go(cursor().last)}
        />
        <input
          type="range"
          aria-label={m.move()}
          min={0}
          max={cursor().last}
          value={cursor().at()}
          onInput={(event) => cursor().go(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
