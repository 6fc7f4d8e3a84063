import { createUniqueId, type Element, For, Show } from "solid-js";
import { DAY, HOUR, MINUTE, SECOND, spanInWords } from "../../../shared/time.ts";
import { Choice } from "../../ui/choice.tsx";
import { type Pace, paceInWords, USUAL_PACE } from "../../ui/terms/pace.ts";
import * as m from "./messages.ts";

const [minute, hour, day] = [MINUTE / SECOND, HOUR / SECOND, DAY / SECOND];

/** What is on offer at each kind of pace, in seconds. */
const KINDS = {
  live: {
    usual: minute,
    moves: [15, 30, minute, 2 * minute, 5 * minute, 15 * minute],
    banks: [2 * minute, 5 * minute, 10 * minute, 30 * minute, hour],
  },
  slow: {
    usual: USUAL_PACE,
    moves: [hour, 4 * hour, 8 * hour, 12 * hour, day, 2 * day, 3 * day, 7 * day, 14 * day],
    banks: [12 * hour, day, 3 * day, 7 * day, 14 * day, 28 * day],
  },
};
type Kind = keyof typeof KINDS;

function kindOf({ secondsPerMove }: Pace): Kind | null {
  if (secondsPerMove === null) return null;
  return secondsPerMove < hour ? "live" : "slow";
}

/** A table made through the API can have a span that is not on offer. */
function spans(offered: number[], chosen?: number | null): { value: number; label: string }[] {
  return [...new Set(chosen ? [...offered, chosen] : offered)]
    .toSorted((a, b) => a - b)
    .map((value) => ({ value, label: spanInWords(value * SECOND) }));
}

interface PaceProps {
  readonly pace: Pace;
  onChange(pace: Required<Pace>): void;
}

export function PaceChoice(props: PaceProps): Element {
  return (
    <>
      <Choice<Kind | null>
        label={m.pace()}
        hint={paceInWords(props.pace)}
        choices={[
          { value: "live", label: m.live() },
          { value: "slow", label: m.slow() },
          { value: null, label: m.noClock() },
        ]}
        value={kindOf(props.pace)}
        onChange={(kind) =>
          props.onChange({ secondsPerMove: kind && KINDS[kind].usual, bankSeconds: null })
        }
      />
      <Show when={kindOf(props.pace)}>
        {(kind) => (
          <div class="terms-spans">
            <Choice<number | null>
              label={m.perMove()}
              choices={spans(KINDS[kind()].moves, props.pace.secondsPerMove)}
              value={props.pace.secondsPerMove}
              onChange={(secondsPerMove) =>
                props.onChange({ secondsPerMove, bankSeconds: props.pace.bankSeconds ?? null })
              }
            />
          </div>
        )}
      </Show>
    </>
  );
}

export function BankChoice(props: PaceProps): Element {
  const hint = createUniqueId();
  return (
    <Show when={kindOf(props.pace)}>
      {(kind) => (
        <div class="field">
          <label class="field">
            {m.bank()}
            <select
              class="input"
              aria-describedby={hint}
              onChange={(event) =>
                props.onChange({
                  secondsPerMove: props.pace.secondsPerMove,
                  bankSeconds: Number(event.currentTarget.value) || null,
                })
              }
            >
              <For
                each={[
                  { value: 0, label: m.noBank() },
                  ...spans(KINDS[kind()].banks, props.pace.bankSeconds),
                ]}
                keyed={false}
              >
                {(span) => (
                  <option
                    value={span().value}
                    selected={span().value === (props.pace.bankSeconds ?? 0)}
                  >
                    {span().label}
                  </option>
                )}
              </For>
            </select>
          </label>
          <span class="hint" id={hint}>
            {m.bankHint()}
          </span>
        </div>
      )}
    </Show>
  );
}
