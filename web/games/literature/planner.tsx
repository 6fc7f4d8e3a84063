import "./planner.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { certainties } from "../../../shared/games/literature/certainty.ts";
import { canHold } from "../../../shared/games/literature/knowledge.ts";
import { gapsIn } from "../../../shared/games/literature/legal.ts";
import { hasNotebook } from "../../../shared/games/literature/options.ts";
import { objectionToPlan } from "../../../shared/games/literature/plans/objection.ts";
import { heirsOf, trimmed } from "../../../shared/games/literature/plans/parts.ts";
import type { Literature, Plan, PlannedAsk } from "../../../shared/games/literature/types.ts";
import { Choice } from "../../ui/choice.tsx";
import type { PlannerProps } from "../game-ui.ts";
import { PlanAsks } from "./plan-asks.tsx";
import { PlanClaim } from "./plan-claim.tsx";
import { PlanPicker } from "./plan-picker.tsx";
import { planInWords } from "./plan-words.ts";

export default function Planner(props: PlannerProps<Literature>): Element {
  const seated = createMemo(() => (props.view.seat === null ? null : { seat: props.view.seat }));
  return <Show when={seated()}>{(player) => <Editor {...props} seat={player().seat} />}</Show>;
}

function Editor(props: PlannerProps<Literature> & { readonly seat: Seat }): Element {
  /** Unsaved changes, which outlast whatever happens at the table. */
  const [edited, setEdited] = createSignal<Plan | null>(null);
  const [whyNot, setWhyNot] = createSignal<string | null>(() => (edited(), null));
  const plan = (): Plan => edited() ?? props.scene.plan ?? {};
  const asks = (): readonly PlannedAsk[] => plan().asks ?? [];
  const edit = (change: Plan): void => void setEdited({ ...plan(), ...change });
  const knowledge = createMemo(() =>
    hasNotebook(props.view.options) ? certainties(props.view, props.log) : null,
  );
  const heirs = (): { value: Seat; label: string }[] =>
    heirsOf(props.view, props.seat).map((value) => ({ value, label: props.voice.names[value] }));

  function isSureMiss({ of, card }: PlannedAsk): boolean {
    const known = knowledge();
    return known !== null && !canHold(known, of, card);
  }

  function status(): string {
    if (!edited() && !props.scene.plan) return "You have no plan.";
    if (!edited())
      return props.view.turn === props.seat
        ? "Saved, but it has no move to make now. It is your turn."
        : "Saved. It plays when your turn comes.";
    return props.view.turn === props.seat
      ? "Not saved. It is your turn, so it plays as soon as you save."
      : "Not saved. Nothing here plays until you save.";
  }

  async function save(next: Plan | null): Promise<void> {
    const refusal = next && objectionToPlan(next, props.view);
    if (refusal) return void setWhyNot(refusal.message);
    const sent = edited();
    if (await props.onPlan(next)) setEdited((now) => (now === sent ? null : now));
  }

  return (
    <div class="lit-planner">
      <p class="hint">
        Choose now, and your turn is played the moment that it comes. Only you can see your plan.
      </p>
      <Show when={gapsIn(props.view).length > 0}>
        <PlanPicker
          view={props.view}
          seat={props.seat}
          voice={props.voice}
          asks={asks()}
          onAdd={(ask) => edit({ asks: [...asks(), ask] })}
        />
      </Show>
      <PlanAsks
        asks={asks()}
        voice={props.voice}
        signals={hasNotebook(props.view.options)}
        isSureMiss={isSureMiss}
        onChange={(changed) => edit({ asks: changed })}
      />
      <Show when={hasNotebook(props.view.options)}>
        <label class="lit-plan-check">
          <input
            type="checkbox"
            checked={plan().takeKnown === true}
            onChange={(event) => edit({ takeKnown: event.currentTarget.checked })}
          />
          Always take a card that an opponent is certain to hold
        </label>
        <label class="lit-plan-check">
          <input
            type="checkbox"
            checked={plan().claimCertain === true}
            onChange={(event) => edit({ claimCertain: event.currentTarget.checked })}
          />
          Claim whenever it is certain
        </label>
      </Show>
      <PlanClaim
        view={props.view}
        seat={props.seat}
        log={props.log}
        voice={props.voice}
        plan={plan()}
        onChange={(claim) => edit({ claim })}
      />
      <Choice<Seat | undefined>
        label="Out of cards, pass to"
        choices={[{ value: undefined, label: "Decide then" }, ...heirs()]}
        value={plan().passTo}
        onChange={(passTo) => edit({ passTo })}
      />
      <Show when={trimmed(plan())}>
        <section class="lit-plan-summary" aria-label="What will happen">
          <strong>What will happen</strong>
          <For each={planInWords(plan(), props.voice, props.view.options)}>
            {(sentence) => <p>{sentence}</p>}
          </For>
          <p>When the plan has no move left, the turn waits for you.</p>
        </section>
      </Show>
      <div class="lit-plan-part lit-plan-foot">
        <p class={whyNot() ? "problem" : "hint"} role="status">
          {whyNot() ?? status()}
        </p>
        <div class="lit-plan-buttons">
          <button
            type="button"
            class="button"
            aria-disabled={edited() || props.scene.plan ? "false" : "true"}
            onClick={() => (edited() ? setEdited(null) : props.scene.plan && save(null))}
          >
            {edited() ? "Undo changes" : "Clear plan"}
          </button>
          <button
            type="button"
            class={["button", { primary: edited() !== null }]}
            aria-disabled={edited() ? "false" : "true"}
            onClick={() => edited() && save(trimmed(plan()))}
          >
            Save plan
          </button>
        </div>
      </div>
    </div>
  );
}
