import { Problem } from "../ui/problem.tsx";
import "./rules.css";
import { createMemo, type Element, Show } from "solid-js";
import { useClient } from "../client/index.ts";
import { loadRules } from "../games/index.ts";
import { learnAddress } from "../games/lesson-offer.ts";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { Page } from "../features/shell/page.tsx";
import { RulesInForce } from "../ui/terms/rules-in-force.tsx";
import { loadSetup, type SetupAddress } from "./setup.ts";
import * as m from "./rules.messages.ts";

interface RulesAddress extends SetupAddress {
  /** The address's `?options=`, which is JSON. */
  readonly options: string | null;
}

/** `null` unless they are options of this game. The schema is fetched only when there are any. */
async function readOptions(game: string, text: string | null): Promise<object | null> {
  const rules = text === null ? null : await loadRules(game);
  if (!rules || text === null) return null;
  try {
    const read = await rules.optionsSchema["~standard"].validate(JSON.parse(text));
    return read.issues ? null : read.value;
  } catch {
    return null;
  }
}

export default function RulesPage(props: RulesAddress): Element {
  const { api } = useClient();
  const setup = createMemo(async () => {
    const [found, chosen] = await Promise.all([
      loadSetup(api, props.game, props.table),
      readOptions(props.game, props.options),
    ]);
    // A table's options are settled, so they outrank those in the address.
    const given = found?.table ? null : chosen;
    return found && { ...found, options: given ?? found.terms.options, given: given !== null };
  });
  return (
    <Show when={setup()} keyed fallback={<NotFound />}>
      {({ ui, options, table, terms, given }) => (
        <Page
          title={m.title({ game: ui.rulebook.title })}
          banner={
            <>
              <h1>{m.title({ game: ui.rulebook.title })}</h1>
              <p>{ui.rulebook.blurb}</p>
            </>
          }
        >
          <Show when={props.table && !table && !given}>
            <Problem text={m.noTable()} />
          </Show>
          <Show when={props.options !== null && !props.table && !given}>
            <Problem text={m.badOptions()} />
          </Show>
          <div class="page-columns">
            <article class="panel rules-text">
              <Show when={ui.lesson}>
                <p class="rules-lesson">
                  {m.ratherLearn()}{" "}
                  <a class="button" href={learnAddress(ui.rulebook.id, table)}>
                    {m.learn()}
                  </a>
                </p>
              </Show>
              <ui.Rules options={options} />
              <div>
                <h2>{m.takingBack()}</h2>
                <p>{m.noTakingBack()}</p>
              </div>
            </article>
            <section
              class={["panel flow rules-aside", { first: table !== null || given }]}
              aria-labelledby="rules-options"
            >
              <div class="game-picture">
                <ui.Picture />
              </div>
              <h2 id="rules-options">{table ? m.atTable() : given ? m.chosen() : m.usual()}</h2>
              <RulesInForce game={ui} options={options} pace={table ? terms : undefined} />
              <a class="button primary" href={table ? `/g/${table}` : `/new/${ui.rulebook.id}`}>
                {table ? m.back() : m.play()}
              </a>
            </section>
          </div>
        </Page>
      )}
    </Show>
  );
}
