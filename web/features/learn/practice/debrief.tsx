import { createMemo, type Element, For, Show, untrack } from "solid-js";
import { opening } from "../../../games/lesson.ts";
import { Page } from "../../shell/page.tsx";
import { AskList } from "./ask-list.tsx";
import * as m from "./messages.ts";
import type { Sitting } from "./sitting.ts";

/** The page after an exercise, which explains it and leads on. */
export default function Debrief(props: { readonly sitting: Sitting; onAgain(): void }): Element {
  const { exercise, lesson, number, next } = untrack(() => props.sitting);
  const proof = createMemo(() => lesson.proof?.() ?? []);
  return (
    <Page
      title={exercise.title()}
      banner={
        <>
          <h1>{exercise.title()}</h1>
          <p>{number ? m.positionSolved({ number }) : m.lessonDone()}</p>
        </>
      }
    >
      <div class="page-columns">
        <section class="panel flow">
          <h2>{number ? m.why() : m.remember()}</h2>
          <ul class="rule-list">
            <For each={lesson.parting}>{(line) => <li>{line()}</li>}</For>
            <For each={proof()}>{(step) => <li>{step}</li>}</For>
          </ul>
          <div class="button-row">
            <Show when={next}>
              {(one) => (
                <a class="button primary" href={`/practice/${one().id}`}>
                  {m.nextLesson({ title: one().title() })}
                </a>
              )}
            </Show>
            <button
              type="button"
              class={["button", { primary: !!number }]}
              onClick={() => props.onAgain()}
            >
              {number ? m.another() : m.again()}
            </button>
            <a class="button" href="/practice">
              {m.allPractice()}
            </a>
          </div>
        </section>
        <Show when={number && lesson.prelude}>
          <section class="panel flow">
            <h2>{m.asks()}</h2>
            <AskList lesson={lesson} log={opening(lesson).log} />
          </section>
        </Show>
      </div>
    </Page>
  );
}
