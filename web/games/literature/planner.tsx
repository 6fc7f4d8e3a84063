import "./planner.css";
import { createMemo, createSignal, type Element, For, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { canHold } from "../../../shared/games/literature/knowledge.ts";
import { gapsIn } from "../../../shared/games/literature/legal.ts";
import { hasNotebook } from "../../../shared/games/literature/options.ts";
import { objectionToPlan } from "../../../shared/games/literature/plans/objection.ts";
import { heirsOf, trimmed } from "../../../shared/games/literature/plans/parts.ts";
import type { Literature, PlannedAsk } from "../../../shared/games/literature/types.ts";
import { Choice } from "../../ui/choice.tsx";
import { createStored } from "../../ui/stored.ts";
import type { PlannerProps } from "../game-ui.ts";
import { createPlanDraft } from "../plan-draft.ts";
import { createNotebook } from "./notebook/notebook.ts";
import { PlanAsks } from "./plans/asks.tsx";
import { PlanClaim } from "./plans/claim.tsx";
import { PlanPicker } from "./plans/picker.tsx";
import { changedStanding, readStanding, STANDING_KEY, withStanding } from "./plans/standing.ts";
import { planInWords, statusOf } from "./plans/words.ts";
import * as m from "./plans/planner.messages.ts";

type OnCertain = "tell" | "claim" | "nothing";

export default function Planner(props: PlannerProps<Literature>): Element {
  const seated = createMemo(() => (props.view.seat === null ? null : { seat: props.view.seat }));
  return <Show when={seated()}>{(player) => <Editor {...props} seat={player().seat} />}</Show>;
}

function Editor(props: PlannerProps<Literature> & { readonly seat: Seat }): Element {
  const [stored, store] = createStored(() => STANDING_KEY);
  /** A new plan begins with the choices of earlier games. */
  const begun = createMemo(
    () => props.scene.plan ?? withStanding({}, {}, readStanding(stored()), props.view.options),
  );
  const { plan, edited, edit, undo, save } = createPlanDraft(props, trimmed, begun);
  const [picking, setPicking] = createSignal(false);
  const notebook = createNotebook(props, () => picking() || !!plan().asks?.length);
  const chanceOf = ({ of, card }: PlannedAsk): number | null =>
    notebook.reading()?.places.get(card)?.[of] ?? null;
  const [whyNot, setWhyNot] = createSignal<string | null>(() => (plan(), null));
  const asks = (): readonly PlannedAsk[] => plan().asks ?? [];
  const heirs = (): { value: Seat; label: string }[] =>
    heirsOf(props.view, props.seat).map((value) => ({ value, label: props.voice.names[value] }));

  function isSureMiss({ of, card }: PlannedAsk): boolean {
    const known = notebook.known();
    return known !== null && !canHold(known, of, card);
  }

  const status = (): string =>
    statusOf({
      saved: Boolean(props.scene.plan),
      edited: edited(),
      onTurn: props.view.turn === props.seat,
    });

  const savable = (): boolean => edited() || (!props.scene.plan && trimmed(plan()) !== null);
  const onCertain = (): OnCertain =>
    plan().claimCertain ? "claim" : plan().tellCertain ? "tell" : "nothing";

  function submit(): void {
    const next = trimmed(plan());
    const refusal = next && objectionToPlan(next, props.view);
    if (refusal) return void setWhyNot(refusal.message);
    store(JSON.stringify({ ...readStanding(stored()), ...changedStanding(begun(), plan()) }));
    void save(next);
  }

  return (
    <div class="lit-planner">
      <p class="hint">{m.intro()}</p>
      <Show when={gapsIn(props.view).length > 0}>
        <PlanPicker
          view={props.view}
          seat={props.seat}
          voice={props.voice}
          asks={asks()}
          chanceOf={chanceOf}
          onPick={() => setPicking(true)}
          onAdd={(ask) => edit({ asks: [...asks(), ask] })}
        />
      </Show>
      <PlanAsks
        asks={asks()}
        voice={props.voice}
        signals={hasNotebook(props.view.options)}
        isSureMiss={isSureMiss}
        chanceOf={chanceOf}
        onChange={(changed) => edit({ asks: changed })}
      />
      <Show when={hasNotebook(props.view.options)}>
        <label class="lit-plan-check">
          <input
            type="checkbox"
            checked={plan().takeKnown === true}
            onChange={(event) => edit({ takeKnown: event.currentTarget.checked })}
          />
          {m.takeKnown()}
        </label>
        <Choice<OnCertain>
          label={m.whenCertain()}
          choices={[
            { value: "tell", label: m.tellMe() },
            { value: "claim", label: m.claimForMe() },
            { value: "nothing", label: m.doNothing() },
          ]}
          value={onCertain()}
          onChange={(now) => edit({ claimCertain: now === "claim", tellCertain: now === "tell" })}
        />
        <p class="hint">{m.remembered()}</p>
      </Show>
      <PlanClaim
        draftKey={`planned-claim:${props.scene.id}`}
        view={props.view}
        seat={props.seat}
        seats={props.scene.seats}
        log={props.log}
        voice={props.voice}
        plan={plan()}
        onChange={(claim) => edit({ claim })}
      />
      <Choice<Seat | undefined>
        label={m.passTo()}
        choices={[{ value: undefined, label: m.chooseLater() }, ...heirs()]}
        value={plan().passTo}
        onChange={(passTo) => edit({ passTo })}
      />
      <Show when={(props.scene.plan || edited()) && trimmed(plan())}>
        <section class="lit-plan-summary" aria-label={m.summary()}>
          <strong>{m.summary()}</strong>
          <For each={planInWords(plan(), props.voice, props.view.options)}>
            {(sentence) => <p>{sentence}</p>}
          </For>
          <p>{m.turnWaits()}</p>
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
            aria-disabled={props.scene.plan ? "false" : "true"}
            onClick={() => props.scene.plan && save(null)}
          >
            {m.clear()}
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={edited() ? "false" : "true"}
            onClick={undo}
          >
            {m.undo()}
          </button>
          <button
            type="button"
            class={["button", { primary: edited() }]}
            aria-disabled={savable() ? "false" : "true"}
            onClick={() => savable() && submit()}
          >
            {m.save()}
          </button>
        </div>
      </div>
    </div>
  );
}
