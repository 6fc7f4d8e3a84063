import { createEffect, createMemo, createSignal, type Element, Show } from "solid-js";
import { loadGame } from "../games/index.ts";
import { Farewell } from "../features/learn/farewell.tsx";
import { meet } from "../games/lesson-offer.ts";
import { Tutorial } from "../features/learn/tutorial.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import type { SetupAddress } from "./setup.ts";

/** It asks the server nothing, so it works offline and for someone with no name. */
export default function LearnPage(props: SetupAddress): Element {
  const course = createMemo(async () => {
    const ui = await loadGame(props.game);
    return ui?.lesson && { ui, lesson: await ui.lesson() };
  });
  const table = (): string | null => (/^[\w-]+$/.test(props.table ?? "") ? props.table : null);
  const [finished, setFinished] = createSignal(false);
  createEffect(course, (found) => {
    if (found) meet(found.ui.rulebook.id);
  });

  return (
    <Show when={course()} keyed fallback={<NotFound />}>
      {({ ui, lesson }) => (
        <Show
          when={finished()}
          fallback={
            <Tutorial
              ui={ui}
              lesson={lesson}
              exit={table() ? `/g/${table()}` : "/"}
              onFinish={() => setFinished(true)}
            />
          }
        >
          <Farewell
            ui={ui}
            parting={lesson.parting}
            table={table()}
            onAgain={() => setFinished(false)}
          />
        </Show>
      )}
    </Show>
  );
}
