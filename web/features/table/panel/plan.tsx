import { createSignal, type Element, Show } from "solid-js";
import { isPlaying, type Visit, voiceOf } from "../../visit/visit.ts";
import * as m from "./messages.ts";

/** The game's own editor for plans, joined to the server. */
export default function Plan(props: { readonly visit: Visit }): Element {
  const [problem, setProblem] = createSignal("");

  async function save(plan: object | null): Promise<boolean> {
    const { connection, scene } = props.visit;
    setProblem("");
    // A planner shows its edits on top of the scene's plan, so that is what they begin from.
    const result = await connection.act("plan", { plan, from: scene.plan });
    if (!result.ok) setProblem(result.message);
    if (!result.ok && result.code === "changed") await connection.refetch();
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
