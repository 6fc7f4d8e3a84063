import "./new-game.css";
import { createMemo, createSignal, type Element, Show } from "solid-js";
import { type BotLevel, type Preset, USUAL_LEVEL } from "../../shared/game.ts";
import { diff } from "../../shared/protocol/patch.ts";
import type { Result } from "../../shared/refusal.ts";
import { navigate } from "../ui/navigation.ts";
import { requestId, useClient } from "../client/index.ts";
import { Choice } from "../ui/choice.tsx";
import { Deferred } from "../ui/deferred.tsx";
import { LevelChoice } from "../ui/level-choice.tsx";
import { NameForm } from "../features/shell/name-form.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { paceInWords, PACES } from "../ui/pace.ts";
import { Page } from "../features/shell/page.tsx";
import { RulesInForce } from "../ui/rules-in-force.tsx";
import { createStored } from "../ui/stored.ts";
import * as m from "./new-game.messages.ts";
import { loadSetup, type Setup, type SetupAddress } from "./setup.ts";

export default function NewGamePage(props: SetupAddress): Element {
  const { api } = useClient();
  const setup = createMemo(() => loadSetup(api, props.game, props.table));
  return (
    <Show when={setup()} keyed fallback={<NotFound />}>
      {(loaded) => <NewGame {...loaded} />}
    </Show>
  );
}

interface Choices {
  readonly seats: number;
  readonly options: object;
  readonly againstBots: boolean;
  readonly level: BotLevel;
  readonly autoStart: boolean;
  readonly pace: number | null;
}

interface Draft extends Choices {
  /** Names the request for exactly these choices, so that sending it again makes no second game. */
  readonly id?: string;
}

function NewGame(props: Setup): Element {
  const { api } = useClient();
  const [stored, store] = createStored(() => `new-game:${props.table ?? props.ui.rulebook.id}`);
  const form = createMemo((): Draft => ({
    seats: props.seats,
    options: props.options,
    againstBots: false,
    level: USUAL_LEVEL,
    autoStart: true,
    pace: props.secondsPerMove,
    ...JSON.parse(stored() ?? "{}"),
  }));
  const [optionsWanted, setOptionsWanted] = createSignal(false);
  const choose = (change: Partial<Choices>): void =>
    store(JSON.stringify({ ...form(), ...change, id: undefined }));
  const secondsPerMove = (): number | null => (form().againstBots ? null : form().pace);
  const preset = (): Preset | undefined =>
    props.presets.find(({ options }) => diff(options, form().options).length === 0);
  const rulesAddress = (): string =>
    `/rules/${props.ui.rulebook.id}?options=${encodeURIComponent(JSON.stringify(form().options))}`;

  async function create(): Promise<Result<unknown>> {
    const { id = requestId(), seats, options, againstBots, level, autoStart } = form();
    store(JSON.stringify({ ...form(), id }));
    const result = await api.postGame({
      id,
      game: props.ui.rulebook.id,
      seats,
      options,
      secondsPerMove: secondsPerMove(),
      ...(againstBots ? { bots: level } : { autoStart }),
    });
    if (!result.ok) {
      // The game that this request made has closed, so the next tap must ask for another.
      if (result.code === "no-such-game") choose({});
      return result;
    }
    store(null);
    navigate(`/g/${result.value.id}`);
    return result;
  }

  return (
    <Page
      title={m.title({ game: props.ui.rulebook.title })}
      banner={
        <>
          <h1>{props.ui.rulebook.title}</h1>
          <p>{form().againstBots ? m.introBots() : m.introFriends()}</p>
        </>
      }
    >
      <div class="page-columns">
        <div class="panel">
          <NameForm action={form().againstBots ? m.start() : m.create()} onSubmit={create}>
            <Choice<boolean>
              label={m.playWith()}
              choices={[
                { value: false, label: m.friends() },
                { value: true, label: m.bots() },
              ]}
              value={form().againstBots}
              onChange={(againstBots) => choose({ againstBots })}
            />
            <Choice
              label={m.players()}
              hint={form().againstBots ? undefined : m.playersHint()}
              choices={props.ui.rulebook.seatCounts.map((value) => ({
                value,
                label: String(value),
              }))}
              value={form().seats}
              onChange={(seats) => choose({ seats })}
            />
            <Choice
              label={m.rules()}
              hint={preset()?.summary ?? m.ownMix()}
              choices={props.presets.map((value) => ({ value, label: value.name }))}
              value={preset()}
              onChange={(chosen) => chosen && choose({ options: chosen.options })}
            />
            <Show
              when={!form().againstBots}
              fallback={
                <LevelChoice value={form().level} onChange={(level) => choose({ level })} />
              }
            >
              <Choice<number | null>
                label={m.pace()}
                hint={paceInWords(form().pace)}
                choices={PACES}
                value={form().pace}
                onChange={(pace) => choose({ pace })}
              />
              <Choice<boolean>
                label={m.when()}
                hint={form().autoStart ? undefined : m.whenISayHint()}
                choices={[
                  { value: true, label: m.whenFull() },
                  { value: false, label: m.whenISay() },
                ]}
                value={form().autoStart}
                onChange={(autoStart) => choose({ autoStart })}
              />
            </Show>
            <details class="new-game-options" onToggle={() => setOptionsWanted(true)}>
              <summary>{m.moreOptions()}</summary>
              <div class="flow">
                <Show when={optionsWanted()}>
                  <Deferred>
                    <props.ui.Options
                      options={form().options}
                      onChange={(options) => choose({ options })}
                    />
                  </Deferred>
                </Show>
              </div>
            </details>
          </NameForm>
        </div>
        <section class="panel flow new-game-rules">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>{m.tableRules()}</h2>
          <RulesInForce
            game={props.ui}
            options={form().options}
            secondsPerMove={secondsPerMove()}
          />
          <a class="button" href={rulesAddress()}>
            {m.howToPlay()}
          </a>
        </section>
      </div>
    </Page>
  );
}
