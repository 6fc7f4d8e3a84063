import { createSignal, type Element, Show } from "solid-js";
import { postAction } from "../net/api.ts";
import { isPlaying, type Sitting, voiceOf } from "./sitting.ts";

/** The game's own editor for plans, joined to the server. */
export default function Plan(props: { readonly sitting: Sitting }): Element {
  const [problem, setProblem] = createSignal("");

  async function save(plan: object | null): Promise<boolean> {
    const { connection, scene } = props.sitting;
    setProblem("");
    const result = await connection.follow(postAction(scene.id, "plan", { plan }));
    if (!result.ok) setProblem(result.message);
    return result.ok;
  }

  return (
    <Show
      when={isPlaying(props.sitting.scene) && props.sitting.scene.view}
      fallback={<p class="hint">You have no more moves to plan in this game.</p>}
    >
      {(view) => (
        <div class="flow">
          <props.sitting.ui.Planner
            scene={props.sitting.scene}
            view={view()}
            log={props.sitting.log}
            voice={voiceOf(props.sitting.scene)}
            onPlan={save}
          />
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
