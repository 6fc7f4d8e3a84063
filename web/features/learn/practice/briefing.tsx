import { type Element, Show } from "solid-js";
import { opening } from "../../../games/lesson.ts";
import { rich } from "../../../ui/rich.tsx";
import { Page } from "../../shell/page.tsx";
import { AskList } from "./ask-list.tsx";
import * as m from "./messages.ts";
import type { Sitting } from "./sitting.ts";

/** The page before an exercise: its idea, and what has happened at the table so far. */
export function Briefing(props: Sitting & { onBegin(): void }): Element {
  return (
    <Page
      title={props.exercise.title()}
      banner={
        <>
          <h1>{props.exercise.title()}</h1>
          <Show when={props.number}>{(number) => <p>{m.position({ number: number() })}</p>}</Show>
        </>
      }
    >
      <div class="panel flow practice-briefing">
        <p>{rich(props.exercise.blurb())}</p>
        <Show when={props.lesson.prelude}>
          <section class="flow" aria-labelledby="practice-asks">
            <h2 id="practice-asks">{m.asksSoFar()}</h2>
            <AskList lesson={props.lesson} log={opening(props.lesson).log} />
            <p>
              <b>{props.lesson.steps[0].say()}</b>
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
