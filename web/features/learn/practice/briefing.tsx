import { type Element, Show, untrack } from "solid-js";
import { opening } from "../../../games/lesson.ts";
import { rich } from "../../../ui/rich.tsx";
import { Page } from "../../shell/page.tsx";
import { AskList } from "./ask-list.tsx";
import * as m from "./messages.ts";
import type { Sitting } from "./sitting.ts";

/** The page before an exercise: its idea, and what has happened at the table so far. */
export function Briefing(props: { readonly sitting: Sitting; onBegin(): void }): Element {
  const { exercise, lesson, number } = untrack(() => props.sitting);
  return (
    <Page
      title={exercise.title()}
      banner={
        <>
          <h1>{exercise.title()}</h1>
          {number && <p>{m.position({ number })}</p>}
        </>
      }
    >
      <div class="panel flow practice-briefing">
        <p>{rich(exercise.blurb())}</p>
        <Show when={lesson.prelude}>
          <section class="flow" aria-labelledby="practice-asks">
            <h2 id="practice-asks">{m.asksSoFar()}</h2>
            <AskList lesson={lesson} log={opening(lesson).log} />
            <p>
              <b>{lesson.steps[0].say()}</b>
            </p>
          </section>
        </Show>
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => props.onBegin()}>
            {m.toBoard()}
          </button>
          <a class="button" href="/practice">
            {m.allPractice()}
          </a>
        </div>
      </div>
    </Page>
  );
}
