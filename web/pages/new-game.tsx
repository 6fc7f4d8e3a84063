import "./new-game.css";
import { createMemo, createSignal, type Element, Show } from "solid-js";
import type { Preset } from "../../shared/game.ts";
import { diff } from "../../shared/protocol/patch.ts";
import type { Result } from "../../shared/refusal.ts";
import { navigate } from "../navigation.ts";
import { postGame } from "../net/api.ts";
import { Choice } from "../ui/choice.tsx";
import { NameForm } from "../ui/name-form.tsx";
import { NotFound } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { loadSetup, type Setup, type SetupAddress } from "./setup.ts";

export default function NewGamePage(props: SetupAddress): Element {
  const setup = createMemo(() => loadSetup(props.game, props.table));
  return (
    <Show when={setup()} keyed fallback={<NotFound />}>
      {(loaded) => <NewGame {...loaded} />}
    </Show>
  );
}

function NewGame(props: Setup): Element {
  const [seats, setSeats] = createSignal(() => props.seats);
  const [options, setOptions] = createSignal<object>(() => props.options);
  const preset = (): Preset | undefined =>
    props.ui.rulebook.presets.find((candidate) => diff(candidate.options, options()).length === 0);

  async function create(): Promise<Result<unknown>> {
    const result = await postGame(props.ui.rulebook.id, seats(), options());
    if (result.ok) navigate(`/g/${result.value.id}`);
    return result;
  }

  return (
    <Page
      title={`New game of ${props.ui.rulebook.title}`}
      banner={
        <>
          <h1>{props.ui.rulebook.title}</h1>
          <p>Set the table, then share its link.</p>
        </>
      }
    >
      <div class="page-columns">
        <div class="panel">
          <NameForm action="Create the game" onSubmit={create}>
            <Choice
              label="Players"
              hint="Bots can take any seats that stay free."
              choices={props.ui.rulebook.seatCounts.map((value) => ({
                value,
                label: String(value),
              }))}
              value={seats()}
              onChange={setSeats}
            />
            <Choice
              label="Rules"
              hint={preset()?.summary ?? "Your own mix of options."}
              choices={props.ui.rulebook.presets.map((value) => ({ value, label: value.name }))}
              value={preset()}
              onChange={(chosen) => chosen && setOptions(chosen.options)}
            />
            <details class="new-game-options">
              <summary>More options</summary>
              <div class="flow">
                <props.ui.Options options={options()} onChange={setOptions} />
              </div>
            </details>
          </NameForm>
        </div>
        <section class="panel flow">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>Your table's rules</h2>
          <RulesInForce rulebook={props.ui.rulebook} options={options()} />
          <a class="button" href={`/rules/${props.ui.rulebook.id}`}>
            How to play
          </a>
        </section>
      </div>
    </Page>
  );
}
