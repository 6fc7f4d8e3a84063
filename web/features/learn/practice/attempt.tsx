import { createEffect, createMemo, type Element, lazy, Show, untrack } from "solid-js";
import { loadGame } from "../../../games/index.ts";
import { createProgress } from "../progress.ts";
import { Tutorial } from "../tutorial.tsx";
import { Asks } from "./asks.tsx";
import * as m from "./messages.ts";
import type { Sitting } from "./sitting.ts";
import { recordFinished } from "./tally.ts";

const Debrief = lazy(() => import("./debrief.tsx"));

/** An exercise on the board, and then its explanation. */
export function Attempt(props: { readonly sitting: Sitting; onAnother(): void }): Element {
  const sitting = untrack(() => props.sitting);
  const { exercise, lesson, number } = sitting;
  const ui = createMemo(() => loadGame(lesson.game.id));
  const progress = createProgress(lesson, exercise.id);
  createEffect(progress.finished, (finished) => {
    if (!finished) return;
    recordFinished(exercise.id, number ?? 1);
    progress.forget();
  });
  return (
    <Show
      when={!progress.finished() && ui()}
      keyed
      fallback={
        <Debrief
          sitting={sitting}
          onAgain={() => (number ? props.onAnother() : progress.restart())}
        />
      }
    >
      {(game) => (
        <Tutorial
          ui={game}
          lesson={lesson}
          progress={progress}
          exit="/practice"
          exitLabel={m.leave()}
        >
          <Show when={lesson.prelude}>
            <Asks lesson={lesson} progress={progress} />
          </Show>
        </Tutorial>
      )}
    </Show>
  );
}
