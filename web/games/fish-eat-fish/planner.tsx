import { type Element, Show } from "solid-js";
import { waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { trimmed } from "../../../shared/games/fish-eat-fish/plans/plan.ts";
import { swimmers } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { FishEatFish } from "../../../shared/games/fish-eat-fish/types.ts";
import { listed } from "../../../shared/voice.ts";
import { remember } from "../../ui/stored.ts";
import type { PlannerProps } from "../game-ui.ts";
import { createPlanDraft } from "../plan-draft.ts";
import { PlanDefence } from "./plans/defence.tsx";
import { PlanList } from "./plans/list.tsx";
import { placeRest } from "./plans/queue.messages.ts";
import { PLACE_REST } from "./plans/queue.ts";
import * as m from "./plans/planner.messages.ts";
import "./planner.css";

export default function Planner(props: PlannerProps<FishEatFish>): Element {
  const { plan, edited, saving, edit, undo, save } = createPlanDraft<FishEatFish>(props, trimmed);
  const saved = (): boolean => props.scene.plan !== null;
  const placing = (): boolean => props.view.phase.kind === "placing";
  const inPlay = (): boolean =>
    placing() || swimmers(props.view.stacks).some((seat) => seat === props.view.seat);

  function playsAtOnce(): boolean {
    const { phase, seat } = props.view;
    if (seat === null || !waitingOn(props.view).includes(seat)) return false;
    if (phase.kind === "contest") return phase.seats[1] === seat && !!plan().defend?.length;
    return placing() ? !!plan().place : !!plan().moves?.length;
  }

  function setPlace(on: boolean): void {
    remember(PLACE_REST, on ? "on" : null);
    edit({ place: on || undefined });
  }

  function status(): string {
    if (!edited()) return saved() ? m.saved() : m.noPlan();
    if (playsAtOnce()) return m.playsAtOnce();
    return saved() ? m.savedStillPlays() : m.unsaved();
  }

  return (
    <Show when={inPlay()} fallback={<p class="hint">{m.noFish()}</p>}>
      <div class="fef-planner">
        <p class="hint">{m.intro()}</p>
        <Show
          when={placing()}
          fallback={
            <section>
              <h3>{m.moves()}</h3>
              <PlanList
                view={props.view}
                voice={props.voice}
                moves={plan().moves ?? []}
                defend={plan().defend ?? []}
                onChange={(moves) => edit({ moves })}
              />
              <p class="hint">
                {m.addMoves()} {m.movesHint()}
              </p>
            </section>
          }
        >
          <section>
            <Show when={plan().places}>
              {(places) => <p>{m.places({ circles: listed(places()) })}</p>}
            </Show>
            <label class="fef-plan-switch">
              <input
                type="checkbox"
                checked={!!plan().place}
                onChange={(event) => setPlace(event.currentTarget.checked)}
              />
              {placeRest()}
            </label>
            <p class="hint">{m.placeRestHint()}</p>
          </section>
        </Show>
        <PlanDefence
          view={props.view}
          moves={plan().moves ?? []}
          cards={plan().defend ?? []}
          onChange={(defend) => edit({ defend })}
        />
        <div class="fef-plan-save">
          <p class="hint" aria-live="polite">
            {status()}
          </p>
          <button
            type="button"
            class="button"
            aria-disabled={saved() || edited() ? "false" : "true"}
            onClick={() => (saved() ? void save(null) : undo())}
          >
            {m.clear()}
          </button>
          <button
            type="button"
            class="button primary"
            aria-disabled={edited() && !saving() ? "false" : "true"}
            onClick={() => edited() && void save(trimmed(plan()))}
          >
            {m.save()}
          </button>
        </div>
      </div>
    </Show>
  );
}
