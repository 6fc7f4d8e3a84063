import "./rematch-form.css";
import { createSignal, type Element, For, Show } from "solid-js";
import { type Seat, teamOf } from "../../../shared/game.ts";
import { useClient } from "../../client/index.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { navigate } from "../../ui/navigation.ts";
import { Problem } from "../../ui/problem.tsx";
import { TermsForm } from "../terms/terms-form.tsx";
import { createEdits, type TermsChoices, termsOf } from "../terms/terms.ts";
import { type Finished, teamNames, voiceOf } from "../visit/visit.ts";
import * as m from "./rematch.messages.ts";

/** Opens a rematch with other rules, pace or teams. */
export default function RematchForm(props: Finished): Element {
  const { api } = useClient();
  const { edits, edit, clear } = createEdits<TermsChoices & { order: Seat[] }>(
    () => `rematch:${props.scene.id}`,
  );
  const { attempt, problem } = createAttempt();
  const order = (): Seat[] => edits().order ?? [...props.scene.seats.keys()];

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [{ id }, request] = [props.scene, { ...edits(), order: order() }];
    const rematch = await attempt(() => api.postAction(id, "rematch", request));
    if (!rematch) return;
    clear();
    navigate(`/g/${rematch.id}`);
  }

  return (
    <form class="flow" onSubmit={start}>
      <Show when={props.ui.rulebook.teams.length > 0}>
        <Teams of={props} order={order()} onChange={(next) => edit({ order: next })} />
      </Show>
      <TermsForm
        ui={props.ui}
        terms={{ ...termsOf(props.scene), ...edits() }}
        without={props.scene.strangers ? ["seats", "name"] : ["seats"]}
        onChange={edit}
      />
      <Problem text={problem()} />
      <button class="button primary wide">{m.start()}</button>
    </form>
  );
}

interface TeamsProps {
  readonly of: Finished;
  /** For each new seat, the old one. */
  readonly order: readonly Seat[];
  onChange(order: Seat[]): void;
}

function Teams(props: TeamsProps): Element {
  const [held, setHeld] = createSignal<Seat | null>(null);
  const team = (seat: Seat): number | undefined => teamOf(props.of.ui.rulebook, seat);

  function tap(seat: Seat): void {
    const [other, { order }] = [held(), props];
    const swaps = other !== null && team(other) !== team(seat);
    if (swaps) props.onChange(order.with(seat, order[other]).with(other, order[seat]));
    setHeld(swaps || other === seat ? null : seat);
  }

  return (
    <fieldset class="choice">
      <legend>{m.teams()}</legend>
      <div class="rematch-teams">
        <For each={teamNames(props.of.ui.rulebook)}>
          {(name, index) => (
            <div role="group" aria-label={name}>
              <span class="hint">{name}</span>
              <For each={[...props.order.keys()].filter((seat) => team(seat) === index())}>
                {(seat) => (
                  <button
                    type="button"
                    class={["button", { primary: held() === seat }]}
                    aria-pressed={held() === seat ? "true" : "false"}
                    onClick={() => tap(seat)}
                  >
                    {voiceOf(props.of.scene).names[props.order[seat]]}
                  </button>
                )}
              </For>
            </div>
          )}
        </For>
      </div>
      <p class="hint">{m.swapHint()}</p>
    </fieldset>
  );
}
