import "./new-game.css";
import { createMemo, createSignal, type Element, Show } from "solid-js";
import { type BotLevel, type Preset, USUAL_LEVEL } from "../../shared/game.ts";
import { diff } from "../../shared/protocol/patch.ts";
import type { Result } from "../../shared/refusal.ts";
import { navigate } from "../ui/navigation.ts";
import { postGame } from "../net/api.ts";
import { Choice } from "../ui/choice.tsx";
import { LevelChoice } from "../ui/level-choice.tsx";
import { NameForm } from "../features/shell/name-form.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { paceInWords, PACES } from "../ui/pace.ts";
import { Page } from "../features/shell/page.tsx";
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
  const [againstBots, setAgainstBots] = createSignal(false);
  const [level, setLevel] = createSignal<BotLevel>(USUAL_LEVEL);
  const [autoStart, setAutoStart] = createSignal(true);
  const [pace, setPace] = createSignal<number | null>(() => props.secondsPerMove);
  const secondsPerMove = (): number | null => (againstBots() ? null : pace());
  const preset = (): Preset | undefined =>
    props.ui.rulebook.presets.find((candidate) => diff(candidate.options, options()).length === 0);

  async function create(): Promise<Result<unknown>> {
    const result = await postGame({
      game: props.ui.rulebook.id,
      seats: seats(),
      options: options(),
      secondsPerMove: secondsPerMove(),
      ...(againstBots() ? { bots: level() } : { autoStart: autoStart() }),
    });
    if (result.ok) navigate(`/g/${result.value.id}`);
    return result;
  }

  return (
    <Page
      title={`New game of ${props.ui.rulebook.title}`}
      banner={
        <>
          <h1>{props.ui.rulebook.title}</h1>
          <p>
            {againstBots()
              ? "Set the table, and play at once."
              : "Set the table, then share its link."}
          </p>
        </>
      }
    >
      <div class="page-columns">
        <div class="panel">
          <NameForm action={againstBots() ? "Start the game" : "Create the game"} onSubmit={create}>
            <Choice<boolean>
              label="Play with"
              choices={[
                { value: false, label: "Friends" },
                { value: true, label: "Bots" },
              ]}
              value={againstBots()}
              onChange={setAgainstBots}
            />
            <Choice
              label="Players"
              hint={againstBots() ? undefined : "Bots can take any seats that stay free."}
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
            <Show
              when={!againstBots()}
              fallback={<LevelChoice value={level()} onChange={setLevel} />}
            >
              <Choice<number | null>
                label="Time per move"
                hint={paceInWords(pace())}
                choices={PACES}
                value={pace()}
                onChange={setPace}
              />
              <Choice<boolean>
                label="Start"
                hint={
                  autoStart()
                    ? undefined
                    : "You can arrange the seats first. We tell you when the table is full."
                }
                choices={[
                  { value: true, label: "When full" },
                  { value: false, label: "When I say" },
                ]}
                value={autoStart()}
                onChange={setAutoStart}
              />
            </Show>
            <details class="new-game-options">
              <summary>More options</summary>
              <div class="flow">
                <props.ui.Options options={options()} onChange={setOptions} />
              </div>
            </details>
          </NameForm>
        </div>
        <section class="panel flow new-game-rules">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>Your table's rules</h2>
          <RulesInForce
            rulebook={props.ui.rulebook}
            options={options()}
            secondsPerMove={secondsPerMove()}
          />
          <a class="button" href={`/rules/${props.ui.rulebook.id}`}>
            How to play
          </a>
        </section>
      </div>
    </Page>
  );
}
