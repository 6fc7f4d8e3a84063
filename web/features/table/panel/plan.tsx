import { createSignal, type Element, Show } from "solid-js";
import { isPlaying, type Visit, voiceOf } from "../../visit/visit.ts";
import * as m from "./messages.ts";

/** The game's own editor for plans, joined to the server. */
export default function Plan(props: { readonly visit: Visit }): Element {
  const [problem, setProblem] = createSignal("");

  async function save(plan: object | null): Promise<boolean> {
    const { connection } = props.visit;
    setProblem("");
    const result = await connection.act("plan", { plan });
    if (!result.ok) setProblem(result.message);
    return result.ok;
  }

  return (
    <Show
      when={isPlaying(props.visit.scene) && props.visit.scene.view}
      fallback={<p class="hint">{m.nothingToPlan()}</p>}
    >
      {(view) => (
        <div class="flow">
          <Show when={props.visit.ui.Planner} keyed>
            {(Planner) => (
              <Planner
                scene={props.visit.scene}
                view={view()}
                log={props.visit.log}
                voice={voiceOf(props.visit.scene)}
                onPlan={save}
              />
            )}
          </Show>
          <Show when={problem()}>
            <p
              class="problem"
              role="alert"
              ref={(line) => requestAnimationFrame(() => line.scrollIntoView({ block: "nearest" }))}
            >
              {problem()}
            </p>
          </Show>
        </div>
      )}
    </Show>
  );
}
