import { createMemo, createSignal, type Element, Show } from "solid-js";
import { waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { trimmed } from "../../../shared/games/fish-eat-fish/plan.ts";
import { swimmers } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { FishEatFish, Plan } from "../../../shared/games/fish-eat-fish/types.ts";
import type { PlannerProps } from "../game-ui.ts";
import { PlanDefence } from "./plan-defence.tsx";
import { PlanMoves } from "./plan-moves.tsx";
import "./planner.css";

function alike(one: Plan | null, other: Plan | null): boolean {
  return JSON.stringify(one && trimmed(one)) === JSON.stringify(other && trimmed(other));
}

export default function Planner(props: PlannerProps<FishEatFish>): Element {
  const saved = createMemo(() => props.scene.plan, { equals: alike });
  // Edits start afresh when part of the plan is played, or saving would play that part again.
  const [plan, setPlan] = createSignal<Plan>(() => saved() ?? {});
  const [saving, setSaving] = createSignal(false);

  const change = (part: Plan): void => void setPlan({ ...plan(), ...part });
  const edited = (): boolean => !alike(plan(), saved());
  const placing = (): boolean => props.view.phase.kind === "placing";
  const inPlay = (): boolean =>
    placing() || swimmers(props.view.stacks).some((seat) => seat === props.view.seat);

  function playsAtOnce(): boolean {
    const { phase, seat } = props.view;
    if (seat === null || !waitingOn(props.view).includes(seat)) return false;
    if (phase.kind === "contest") return phase.seats[1] === seat && !!plan().defend?.length;
    return placing() ? !!plan().place : !!plan().moves?.length;
  }

  function status(): string {
    if (!edited()) return saved() ? "Your plan is saved." : "You have no plan.";
    return playsAtOnce()
      ? "Not saved. The game is waiting for you, so saving plays at once."
      : "Not saved. Nothing is played until you save.";
  }

  async function save(next: Plan | null): Promise<void> {
    if (saving()) return;
    setSaving(true);
    // A plan that is used up at once leaves the saved one as it was, so the edits end here too.
    if (await props.onPlan(next)) setPlan(saved() ?? {});
    setSaving(false);
  }

  return (
    <Show when={inPlay()} fallback={<p class="hint">You have no fish left to plan for.</p>}>
      <div class="fef-planner">
        <p class="hint">Only you can see your plan. It plays for you while you are away.</p>
        <Show
          when={placing()}
          fallback={
            <PlanMoves
              view={props.view}
              voice={props.voice}
              moves={plan().moves ?? []}
              defend={plan().defend ?? []}
              onChange={(moves) => change({ moves })}
            />
          }
        >
          <section>
            <label class="fef-plan-switch">
              <input
                type="checkbox"
                checked={!!plan().place}
                onChange={(event) => change({ place: event.currentTarget.checked || undefined })}
              />
              Place the rest for me
            </label>
            <p class="hint">
              Your fish go where they have room to feed. You can plan moves once all are placed.
            </p>
          </section>
        </Show>
        <PlanDefence
          view={props.view}
          moves={plan().moves ?? []}
          cards={plan().defend ?? []}
          onChange={(defend) => change({ defend })}
        />
        <div class="fef-plan-save">
          <p class="hint" aria-live="polite">
            {status()}
          </p>
          <button
            type="button"
            class="button"
            aria-disabled={saved() || edited() ? "false" : "true"}
            onClick={() => (saved() ? void save(null) : setPlan({}))}
          >
            Clear plan
          </button>
          <button
            type="button"
            class="button primary"
            aria-disabled={edited() && !saving() ? "false" : "true"}
            onClick={() => edited() && void save(trimmed(plan()))}
          >
            Save plan
          </button>
        </div>
      </div>
    </Show>
  );
}
