import "./terms-form.css";
import { createMemo, createSignal, type Element, Show } from "solid-js";
import type { Preset } from "../../../shared/game.ts";
import { diff } from "../../../shared/protocol/patch.ts";
import type { GameParts } from "../../games/game-ui.ts";
import { Choice } from "../../ui/choice.tsx";
import { Deferred } from "../../ui/deferred.tsx";
import * as m from "./messages.ts";
import { BankChoice, PaceChoice } from "./pace-choice.tsx";
import type { TermsChoices } from "./terms.ts";

interface TermsFormProps {
  readonly ui: GameParts;
  readonly terms: TermsChoices;
  /** The parts that are not to be chosen here. */
  readonly without?: readonly ("name" | "seats" | "pace")[];
  readonly seatsHint?: string;
  /** The caller's own choices, which follow the pace. */
  readonly children?: Element;
  /** Those that few people change, which are folded away. */
  readonly more?: Element;
  /** Whether one of those is changed. */
  readonly hasMore?: boolean;
  onChange(change: Partial<TermsChoices>): void;
}

/** The fields for a table's name, seats, rules and pace. The caller gives the form and its button. */
export function TermsForm(props: TermsFormProps): Element {
  const [optionsWanted, setOptionsWanted] = createSignal(false);
  /** A remembered choice must not act unseen. Undoing it does not fold it away under the finger. */
  const unfolded = createMemo<boolean>(
    (before) =>
      before || !!props.hasMore || (!!props.terms.bankSeconds && !props.without?.includes("pace")),
  );
  const ui = createMemo(() => props.ui);
  const presets = createMemo(async () => (await ui().terms()).presets);
  const preset = (): Preset | undefined =>
    presets().find(({ options }) => diff(options, props.terms.options).length === 0);
  return (
    <>
      <Show when={!props.without?.includes("seats")}>
        <Choice
          label={m.players()}
          hint={props.seatsHint}
          choices={ui().rulebook.seatCounts.map((value) => ({ value, label: String(value) }))}
          value={props.terms.seats}
          onChange={(seats) => props.onChange({ seats })}
        />
      </Show>
      <Choice
        label={m.rules()}
        hint={preset()?.summary ?? m.ownMix()}
        choices={presets().map((value) => ({ value, label: value.name }))}
        value={preset()}
        onChange={(chosen) => chosen && props.onChange({ options: chosen.options })}
      />
      <Show when={!props.without?.includes("pace")}>
        <PaceChoice pace={props.terms} onChange={(pace) => props.onChange(pace)} />
      </Show>
      {props.children}
      <Show when={!props.without?.includes("name")}>
        <TableName name={props.terms.name} onChange={(name) => props.onChange({ name })} />
      </Show>
      <details class="terms-options" open={unfolded()} onToggle={() => setOptionsWanted(true)}>
        <summary>{m.moreOptions()}</summary>
        <div class="flow">
          {props.more}
          <Show when={!props.without?.includes("pace")}>
            <BankChoice pace={props.terms} onChange={(pace) => props.onChange(pace)} />
          </Show>
          <Show when={optionsWanted()}>
            <Deferred>
              <props.ui.Options
                options={props.terms.options}
                onChange={(options) => props.onChange({ options })}
              />
            </Deferred>
          </Show>
        </div>
      </details>
    </>
  );
}

export function TableName(props: {
  readonly name: TermsChoices["name"];
  onChange(name: string | null): void;
}): Element {
  return (
    <label class="field">
      {m.name()}
      <input
        class="input"
        autocomplete="off"
        dir="auto"
        value={props.name ?? ""}
        onInput={({ currentTarget: { value } }) => props.onChange(value.trim() ? value : null)}
      />
    </label>
  );
}
