import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  lazy,
  Show,
  untrack,
} from "solid-js";
import { seededRandom } from "../../shared/random.ts";
import { Asks } from "../features/learn/practice/asks.tsx";
import type { DebriefProps } from "../features/learn/practice/debrief.tsx";
import * as m from "../features/learn/practice/messages.ts";
import { recordFinished, tallyOf } from "../features/learn/practice/tally.ts";
import { createProgress } from "../features/learn/progress.ts";
import { Tutorial } from "../features/learn/tutorial.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import type { GameUi } from "../games/game-ui.ts";
import { loadGame } from "../games/index.ts";
import { PRACTICE } from "../games/practice.ts";

const Debrief = lazy(() => import("../features/learn/practice/debrief.tsx"));

interface Sitting extends Omit<DebriefProps, "onAgain"> {
  readonly ui: GameUi;
}

/** `null` if there is no such exercise. A drill's position is the same for everyone at its number. */
async function load(id: string, number: number): Promise<Sitting | null> {
  for (const { game, drills, strategies } of PRACTICE) {
    const at = strategies.findIndex((one) => one.id === id);
    const exercise = at < 0 ? drills.find((one) => one.id === id) : strategies[at];
    if (!exercise) continue;
    const [ui, lesson] = await Promise.all([loadGame(game), exercise.lesson(seededRandom(number))]);
    const place = at < 0 ? { number } : { number: null, next: strategies.at(at + 1) };
    return ui && { ui, exercise, lesson, ...place };
  }
  return null;
}

/** It asks the server nothing, so it works offline and for someone with no name. */
export default function ExercisePage(props: { readonly id: string }): Element {
  const [number, setNumber] = createSignal(() => tallyOf(props.id) + 1);
  const sitting = createMemo(() => load(props.id, number()));
  return (
    <Show when={sitting()} keyed fallback={<NotFound />}>
      {(found) => <Attempt sitting={found} onNumber={setNumber} />}
    </Show>
  );
}

function Attempt(props: { readonly sitting: Sitting; onNumber(number: number): void }): Element {
  const { ui, exercise, lesson, number, next } = untrack(() => props.sitting);
  const progress = createProgress(lesson, exercise.id);
  createEffect(progress.finished, (finished) => {
    if (!finished) return;
    recordFinished(exercise.id, number ?? 1);
    progress.forget();
  });
  return (
    <Show
      when={progress.finished()}
      fallback={
        <Tutorial
          ui={ui}
          lesson={lesson}
          progress={progress}
          exit="/practice"
          exitLabel={m.leave()}
        >
          <Show when={lesson.prelude}>
            <Asks lesson={lesson} progress={progress} />
          </Show>
        </Tutorial>
      }
    >
      <Debrief
        exercise={exercise}
        lesson={lesson}
        number={number}
        next={next}
        onAgain={() => (number ? props.onNumber(number + 1) : progress.restart())}
      />
    </Show>
  );
}
