import { createSignal, type Element, For, Show } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import { personAt, type Visit, teamNames } from "../visit/visit.ts";
import { createStored } from "../../ui/stored.ts";
import type { Conversation } from "./conversation.ts";

export interface ConventionsProps {
  readonly visit: Visit;
  readonly talk: Conversation;
  /** One for each team. */
  readonly texts: readonly string[];
}

/** What each team has agreed its moves mean, pinned above the chat for both teams to read. */
export function Conventions(props: ConventionsProps): Element {
  function mayEdit(team: number): boolean {
    const { ui, scene } = props.visit;
    if (personAt(scene, scene.you)?.presence === "resigned") return false;
    return scene.you !== null && teamOf(ui.rulebook, scene.you) === team;
  }
  const pinned = (): number => props.texts.filter(Boolean).length;

  return (
    <details class="conventions">
      <summary>Conventions: {pinned() || "none"} pinned</summary>
      <p class="hint">What a team's signals mean. Both teams can read them.</p>
      <For each={teamNames(props.visit.ui.rulebook)}>
        {(name, team) => (
          <section aria-label={name}>
            <strong>{name}</strong>
            <p class="conventions-text" dir="auto">
              {props.texts[team()] || "Nothing pinned."}
            </p>
            <Show when={mayEdit(team())}>
              <Editor
                id={props.visit.scene.id}
                talk={props.talk}
                saved={props.texts[team()] ?? ""}
              />
            </Show>
          </section>
        )}
      </For>
    </details>
  );
}

function Editor(props: {
  readonly id: string;
  readonly talk: Conversation;
  readonly saved: string;
}): Element {
  const [draft, setDraft] = createStored(() => `conventions:${props.id}`);
  const [problem, setProblem] = createSignal("");

  async function pin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft() ?? "";
    const result = await props.talk.send("conventions", { text });
    setProblem(result.ok ? "" : result.message);
    if (result.ok && draft() === text) setDraft(null);
  }

  return (
    <Show
      when={draft() !== null}
      fallback={
        <button type="button" class="button" onClick={() => setDraft(props.saved)}>
          Edit our conventions
        </button>
      }
    >
      <form onSubmit={pin}>
        <textarea
          class="input"
          aria-label="Our conventions"
          rows={3}
          dir="auto"
          value={draft() ?? ""}
          ref={(field) => requestAnimationFrame(() => field.focus())}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <Show when={problem()}>
          <p class="problem" role="alert">
            {problem()}
          </p>
        </Show>
        <div class="button-row">
          <button type="button" class="button" onClick={() => setDraft(null)}>
            Discard
          </button>
          <button class="button primary">Pin</button>
        </div>
      </form>
    </Show>
  );
}
