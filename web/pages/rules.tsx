import "./rules.css";
import { createMemo, type Element, Show } from "solid-js";
import { learnAddress } from "../games/lesson-offer.ts";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { Page } from "../features/shell/page.tsx";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { loadSetup, type SetupAddress } from "./setup.ts";

export default function RulesPage(props: SetupAddress): Element {
  const setup = createMemo(() => loadSetup(props.game, props.table));
  return (
    <Show when={setup()} keyed fallback={<NotFound />}>
      {({ ui, options, table, secondsPerMove }) => (
        <Page
          title={`How to play ${ui.rulebook.title}`}
          banner={
            <>
              <h1>How to play {ui.rulebook.title}</h1>
              <p>{ui.rulebook.blurb}</p>
            </>
          }
        >
          <Show when={props.table && !table}>
            <p class="problem" role="alert">
              That table could not be loaded, so these are the usual rules.
            </p>
          </Show>
          <div class="page-columns">
            <article class="panel rules-text">
              <p class="rules-lesson">
                Rather learn by playing?{" "}
                <a class="button" href={learnAddress(ui.rulebook.id, table)}>
                  Learn in two minutes
                </a>
              </p>
              <ui.Rules options={options} />
            </article>
            <section
              class={["panel flow rules-aside", { first: table !== null }]}
              aria-labelledby="rules-options"
            >
              <div class="game-picture">
                <ui.Picture />
              </div>
              <h2 id="rules-options">{table ? "At this table" : "The usual options"}</h2>
              <RulesInForce
                rulebook={ui.rulebook}
                options={options}
                secondsPerMove={table ? secondsPerMove : undefined}
              />
              <a class="button primary" href={table ? `/g/${table}` : `/new/${ui.rulebook.id}`}>
                {table ? "Back to the game" : "Play with friends"}
              </a>
            </section>
          </div>
        </Page>
      )}
    </Show>
  );
}
