import "./new-game.css";
import { createMemo, type Element, Show } from "solid-js";
import type { BotLevel } from "../../shared/game.ts";
import { nextLevel } from "../../shared/ladder.ts";
import type { Result } from "../../shared/refusal.ts";
import { navigate } from "../ui/navigation.ts";
import { requestId, useClient } from "../client/index.ts";
import { Choice } from "../ui/choice.tsx";
import { LevelChoice } from "../ui/terms/level-choice.tsx";
import { NameForm } from "../features/shell/name-form.tsx";
import { NotFound } from "../features/shell/fallbacks.tsx";
import { TableName, TermsForm } from "../features/terms/terms-form.tsx";
import { createEdits, type TermsChoices, rulesAddressWith } from "../features/terms/terms.ts";
import type { Pace } from "../ui/terms/pace.ts";
import { Page } from "../features/shell/page.tsx";
import { RulesInForce } from "../ui/terms/rules-in-force.tsx";
import { recall, remember } from "../ui/stored.ts";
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

interface Choices extends TermsChoices {
  readonly againstBots: boolean;
  readonly level: BotLevel;
  readonly autoStart: boolean;
}

interface Draft extends Choices {
  /** Names the request for exactly these choices, so that sending it again makes no second game. */
  readonly id?: string;
}

const NO_CLOCK = { secondsPerMove: null, bankSeconds: null };

const lastKey = (game: string): string => `last-choices:${game}`;

/** The last game that was made here sets the form, unless the address names a table to copy. */
function firstChoices({ ui, terms, table }: Setup, level: BotLevel): Choices {
  const last: Partial<Choices> = JSON.parse((!table && recall(lastKey(ui.rulebook.id))) || "{}");
  // A later release may have more options.
  const options = { ...terms.options, ...last.options };
  return { ...terms, againstBots: false, level, autoStart: true, ...last, options };
}

function NewGame(props: Setup): Element {
  const { api, home } = useClient();
  const { edits, edit, clear } = createEdits<Draft>(
    () => `new-game:${props.table ?? props.ui.rulebook.id}`,
  );
  const rung = createMemo(() => nextLevel(props.ui.rulebook, home()?.beaten));
  const form = createMemo((): Draft => ({ ...firstChoices(props, rung()), ...edits() }));
  const choose = (change: Partial<Choices>): void => edit({ ...change, id: undefined });
  const pace = (): Pace => (form().againstBots ? NO_CLOCK : form());

  async function create(): Promise<Result<unknown>> {
    const { id = requestId(), name, againstBots, ...lasting } = form();
    const { seats, options, secondsPerMove, bankSeconds, level, autoStart } = lasting;
    const game = props.ui.rulebook.id;
    edit({ id });
    // Only a live table holds its ready check, and the host may yet make this one live.
    const company = againstBots
      ? { ...NO_CLOCK, bots: level }
      : { name, secondsPerMove, bankSeconds, autoStart, readyCheck: true };
    const result = await api.postGame({ id, game, seats, options, ...company });
    if (!result.ok) {
      // The game that this request made has closed, so the next tap must ask for another.
      if (result.code === "no-such-game") choose({});
      return result;
    }
    remember(lastKey(game), JSON.stringify(lasting));
    clear();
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
            <TermsForm
              ui={props.ui}
              terms={form()}
              without={form().againstBots ? ["name", "pace"] : ["name"]}
              seatsHint={form().againstBots ? undefined : m.playersHint()}
              more={
                <Show when={!form().againstBots}>
                  <TableName name={form().name} onChange={(name) => choose({ name })} />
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
              }
              hasMore={!form().againstBots && (!!form().name || !form().autoStart)}
              onChange={choose}
            >
              <Show when={form().againstBots}>
                <LevelChoice
                  game={props.ui.rulebook}
                  value={form().level}
                  onChange={(level) => choose({ level })}
                />
              </Show>
            </TermsForm>
          </NameForm>
        </div>
        <section class="panel flow new-game-rules">
          <div class="game-picture">
            <props.ui.Picture />
          </div>
          <h2>{m.tableRules()}</h2>
          <RulesInForce game={props.ui} options={form().options} pace={pace()} />
          <a class="button" href={rulesAddressWith(props.ui.rulebook.id, form().options)}>
            {m.howToPlay()}
          </a>
        </section>
      </div>
    </Page>
  );
}
