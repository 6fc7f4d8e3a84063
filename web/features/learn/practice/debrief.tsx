import { type Element, For, Show } from "solid-js";
import { opening } from "../../../games/lesson.ts";
import { Page } from "../../shell/page.tsx";
import { AskList } from "./ask-list.tsx";
import * as m from "./messages.ts";
import type { Sitting } from "./sitting.ts";

/** The page after an exercise, which explains it and leads on. */
export function Debrief(props: Sitting & { onAgain(): void }): Element {
  return (
    <Page
      title={props.exercise.title()}
      banner={
        <>
          <h1>{props.exercise.title()}</h1>
          <p>{props.number ? m.positionSolved({ number: props.number }) : m.lessonDone()}</p>
        </>
      }
    >
      <div class="page-columns">
        <section class="panel flow">
          <h2>{props.number ? m.why() : m.remember()}</h2>
          <ul class="rule-list">
            <For each={props.lesson.parting}>{(line) => <li>{line()}</li>}</For>
          </ul>
          <div class="button-row">
            <Show when={props.next}>
              {(next) => (
                <a class="button primary" href={`/practice/${next().id}`}>
                  {m.nextLesson({ title: next().title() })}
                </a>
              )}
            </Show>
            <button
              type="button"
              class={["button", { primary: !!props.number }]}
              onClick={() => props.onAgain()}
            >
              {props.number ? m.another() : m.again()}
            </button>
            <a class="button" href="/practice">
              {m.allPractice()}
            </a>
          </div>
        </section>
        <Show when={props.number && props.lesson.prelude}>
          <section class="panel flow">
            <h2>{m.asks()}</h2>
            <AskList lesson={props.lesson} log={opening(props.lesson).log} />
          </section>
        </Show>
      </div>
    </Page>
  );
}
