import "./transport.css";
import { type Element, For } from "solid-js";
import type { TurningPoint } from "../../../shared/game.ts";
import { describeResult } from "../../../shared/outcome.ts";
import { describeResignations } from "../visit/ranking.ts";
import type { Viewing } from "./viewing.ts";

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
export function Transport(props: { readonly viewing: Viewing }): Element {
  const head = (): Viewing["head"] => props.viewing.head;
  const atStart = (): boolean => head().at() === 0;
  const atEnd = (): boolean => head().at() === head().last;
  const points = (): TurningPoint[] =>
    props.viewing.analysis.points().filter(({ n }) => n + 1 === head().at());

  function words(): string {
    const { film, names } = props.viewing;
    const entry = film.log[head().at() - 1];
    const move = entry ? props.viewing.describe(entry) : "The game is about to begin.";
    if (!atEnd()) return move;
    const voice = { names, you: null };
    return [
      move,
      describeResignations(film.scene.outcome, voice),
      describeResult(film.scene, film.ui.rulebook, voice),
    ]
      .filter(Boolean)
      .join(" ");
  }

  return (
    <section class="review-transport" aria-label="Move on show">
      <p role="status">
        <strong>{atStart() ? "Start" : `${head().at()} of ${head().last}`}: </strong>
        {words()}{" "}
        <For each={points()}>{(point) => <mark class={point.tone}>{point.title}</mark>}</For>
      </p>
      <div>
        <Key glyph="first" label="First position" spent={atStart()} onPress={() => head().go(0)} />
        <Key
          glyph="back"
          label="Previous move"
          spent={atStart()}
          onPress={() => head().go(head().at() - 1)}
        />
        <Key
          glyph={head().playing() ? "pause" : "play"}
          label={head().playing() ? "Pause" : "Play"}
          spent={head().last === 0}
          onPress={() => head().togglePlay()}
        />
        <Key
          glyph="next"
          label="Next move"
          spent={atEnd()}
          onPress={() => head().go(head().at() + 1)}
        />
        <Key
          glyph="last"
          label="Last position"
          spent={atEnd()}
          onPress={() => head().go(head().last)}
        />
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={head().last}
          value={head().at()}
          onInput={(event) => head().go(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
