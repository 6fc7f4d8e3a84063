import "./people.css";
import { type Element, For, Show } from "solid-js";
import type { Contact, PeopleView } from "../../../shared/protocol/people.ts";
import type { Result } from "../../../shared/refusal.ts";
import type { GameCover } from "../../games/game-ui.ts";
import { toast } from "../../ui/toast.tsx";
import { BlockButton } from "./block-button.tsx";
import { Tallies } from "./tallies.tsx";
import * as m from "./messages.ts";

interface PeopleProps {
  readonly view: PeopleView;
  setBlocked(key: string, blocked: boolean): Promise<Result<unknown>>;
}

export function Results(props: {
  readonly results: PeopleView["results"];
  readonly covers: readonly GameCover[];
}): Element {
  return (
    <section class="panel flow">
      <h2>{m.results()}</h2>
      <Show when={props.results.length > 0} fallback={<p class="hint">{m.noResults()}</p>}>
        <ul class="bare-list people-list">
          <For each={props.covers}>
            {({ rulebook, Picture }) => (
              <Show when={props.results.find(({ game }) => game === rulebook.id)}>
                {(result) => (
                  <li>
                    <div class="people-head">
                      <div class="game-picture">
                        <Picture />
                      </div>
                      <h3>{rulebook.title}</h3>
                    </div>
                    <Tallies
                      label={rulebook.title}
                      rows={[
                        { label: m.againstPeople(), tally: result().people },
                        { label: m.againstBots(), tally: result().bots },
                      ]}
                    />
                  </li>
                )}
              </Show>
            )}
          </For>
        </ul>
      </Show>
    </section>
  );
}

export function KnownPeople(props: PeopleProps): Element {
  const people = (): PeopleView["people"] =>
    props.view.people.filter(({ key }) => !props.view.blocked.some((one) => one.key === key));
  return (
    <section class="panel flow">
      <h2>{m.people()}</h2>
      <p class="hint">{people().length > 0 ? m.peopleHint() : m.nobody()}</p>
      <ul class="bare-list people-list">
        <For each={people()}>
          {(person) => (
            <li>
              <div class="people-head">
                <h3>
                  <bdi>{person.name}</bdi>
                </h3>
                <BlockButton
                  name={person.name}
                  onBlock={() => props.setBlocked(person.key, true)}
                />
              </div>
              <Tallies
                label={person.name}
                rows={[
                  { label: m.against(), tally: person.against },
                  { label: m.together(), tally: person.with },
                  { label: m.togetherAgainstBots(), tally: person.againstBots },
                ]}
              />
            </li>
          )}
        </For>
      </ul>
    </section>
  );
}

export function BlockedPeople(props: PeopleProps): Element {
  async function unblock({ key, name }: Contact): Promise<void> {
    const result = await props.setBlocked(key, false);
    toast(result.ok ? m.unblocked({ name }) : result.message);
  }

  return (
    <Show when={props.view.blocked.length > 0}>
      <section class="panel flow">
        <h2>{m.blocked()}</h2>
        <p class="hint">{m.blockedHint()}</p>
        <ul class="bare-list people-list">
          <For each={props.view.blocked}>
            {(person) => (
              <li class="people-head">
                <h3>
                  <bdi>{person.name}</bdi>
                </h3>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={m.unblockName({ name: person.name })}
                  onClick={() => unblock(person)}
                >
                  {m.unblock()}
                </button>
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
