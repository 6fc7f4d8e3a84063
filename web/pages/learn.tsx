import { createEffect, createMemo, type Element, lazy, Show, untrack } from "solid-js";
import { createProgress } from "../features/learn/progress.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Lesson } from "../games/lesson.ts";
import { loadGame } from "../games/index.ts";
import { meet } from "../games/lesson-offer.ts";
import { Tutorial } from "../features/learn/tutorial.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import type { SetupAddress } from "./setup.ts";

const Farewell = lazy(() => import("../features/learn/farewell.tsx"));

/** It asks the server nothing, so it works offline and for someone with no name. */
export default function LearnPage(props: SetupAddress): Element {
  const course = createMemo(async () => {
    const ui = await loadGame(props.game);
    return ui?.lesson && { ui, lesson: await ui.lesson() };
  });
  const table = (): string | null => (/^[\w-]+$/.test(props.table ?? "") ? props.table : null);
  createEffect(course, (found) => {
    if (found) meet(found.ui.rulebook.id);
  });

  return (
    <Show when={course()} keyed fallback={<NotFound />}>
      {({ ui, lesson }) => <Course ui={ui} lesson={lesson} table={table()} />}
    </Show>
  );
}

function Course(props: {
  readonly ui: GameUi;
  readonly lesson: Lesson;
  readonly table: string | null;
}): Element {
  const progress = createProgress(untrack(() => props.lesson));
  return (
    <Show
      when={progress.finished()}
      fallback={
        <Tutorial
          ui={props.ui}
          lesson={props.lesson}
          progress={progress}
          exit={props.table ? `/g/${props.table}` : "/"}
        />
      }
    >
      <Farewell
        ui={props.ui}
        parting={props.lesson.parting}
        table={props.table}
        onAgain={progress.restart}
      />
    </Show>
  );
}
