import { createMemo, type Element, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import type { HouseTerms } from "../../../shared/protocol/club.ts";
import { DAY, HOUR, MINUTE, SECOND, spanInWords } from "../../../shared/time.ts";
import { loadCovers, loadParts } from "../../games/index.ts";
import { Choice } from "../../ui/choice.tsx";
import { LevelChoice } from "../../ui/terms/level-choice.tsx";
import { TermsForm } from "../terms/terms-form.tsx";
import * as m from "./house.messages.ts";

export interface HouseChoices extends HouseTerms {
  readonly name: string;
}

const BOT_WAITS = [10 * MINUTE, HOUR, DAY, 3 * DAY].map((span) => span / SECOND);

/** The terms that belong to a game, as they usually are. */
export async function usualTermsOf(
  game: string,
): Promise<Pick<HouseTerms, "game" | "seats" | "options">> {
  const ui = await loadParts(game);
  if (!ui) throw new Error(`This release has no game called ${game}.`);
  return { game, seats: ui.rulebook.usualSeats, options: (await ui.terms()).presets[0].options };
}

/** The fields for a club's name and house terms. The caller gives the form and its button. */
export function HouseForm(props: {
  readonly choices: HouseChoices;
  onChange(change: Partial<HouseChoices>): void;
}): Element {
  const covers = createMemo(() => loadCovers());
  const game = createMemo(() => props.choices.game);
  const parts = createMemo(() => loadParts(game()));
  // A wait that was set through the API is offered beside the usual ones.
  const waits = (): number[] =>
    [...new Set([...BOT_WAITS, props.choices.botsAfterSeconds ?? BOT_WAITS[0]])].toSorted(
      (a, b) => a - b,
    );
  async function chooseGame(id: string): Promise<void> {
    props.onChange(await usualTermsOf(id));
  }
  return (
    <>
      <label class="field">
        {m.name()}
        <input
          class="input"
          autocomplete="off"
          dir="auto"
          required
          value={props.choices.name}
          onInput={(event) => props.onChange({ name: event.currentTarget.value })}
        />
      </label>
      <Choice
        label={m.game()}
        choices={covers().map(({ rulebook }) => ({ value: rulebook.id, label: rulebook.title }))}
        value={game()}
        onChange={chooseGame}
      />
      <Show when={parts()} keyed>
        {(ui) => (
          <TermsForm
            ui={ui}
            terms={props.choices}
            without={["name"]}
            seatsHint={m.seatsHint()}
            more={
              <Choice
                label={m.gamesAtOnce()}
                choices={Array.from({ length: LIMITS.club.gamesAtOnce }, (_, n) => ({
                  value: n + 1,
                  label: String(n + 1),
                }))}
                value={props.choices.gamesAtOnce}
                onChange={(gamesAtOnce) => props.onChange({ gamesAtOnce })}
              />
            }
            hasMore={props.choices.gamesAtOnce > 1}
            onChange={({ name: _name, ...change }) => props.onChange(change)}
          >
            <Choice<number | null>
              label={m.botsAfter()}
              hint={props.choices.botsAfterSeconds === null ? m.neverHint() : m.botsHint()}
              choices={[
                { value: null, label: m.never() },
                ...waits().map((value) => ({ value, label: spanInWords(value * SECOND) })),
              ]}
              value={props.choices.botsAfterSeconds}
              onChange={(botsAfterSeconds) => props.onChange({ botsAfterSeconds })}
            />
            <Show when={props.choices.botsAfterSeconds !== null}>
              <LevelChoice
                game={parts()?.rulebook}
                value={props.choices.botLevel}
                onChange={(botLevel) => props.onChange({ botLevel })}
              />
            </Show>
          </TermsForm>
        )}
      </Show>
    </>
  );
}
