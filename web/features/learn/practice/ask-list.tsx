import "./practice.css";
import { type Element, For, untrack } from "solid-js";
import type { Happening } from "../../../../shared/game.ts";
import { LEARNER, type Lesson } from "../../../games/lesson.ts";

/** Numbered as a proof refers to them. */
export function AskList(props: {
  readonly lesson: Lesson;
  readonly log: readonly Happening[];
}): Element {
  const { game, names, options } = untrack(() => props.lesson);
  return (
    <ol class="practice-asks">
      <For each={props.log}>
        {(move) => <li>{game.describe(move, { names, you: LEARNER }, options)}</li>}
      </For>
    </ol>
  );
}
