import { type Element, For, Show } from "solid-js";
import { teamOf } from "../../../shared/game.ts";
import { personAt } from "../../../shared/scene.ts";
import type { SharedText } from "../../client/index.ts";
import { Problem } from "../../ui/problem.tsx";
import { teamNames, type Visit } from "../visit/visit.ts";
import { Conflict } from "./conflict.tsx";
import * as m from "./messages.ts";

/** What each team has agreed its moves mean, pinned above the chat for both teams to read. */
export function Conventions(props: { readonly visit: Visit }): Element {
  const textOf = (team: number): SharedText => props.visit.connection.talk.conventions(team);
  const pinned = (): number =>
    props.visit.connection.talk.view()?.conventions.filter(Boolean).length ?? 0;

  function mayEdit(team: number): boolean {
    const { ui, scene } = props.visit;
    if (personAt(scene, scene.you)?.presence === "resigned") return false;
    return scene.you !== null && teamOf(ui.rulebook, scene.you) === team;
  }

  /** A draft that waits for its author is not left folded away. */
  function unfoldForDraft(details: HTMLDetailsElement): void {
    const { teams } = props.visit.ui.rulebook;
    details.open = teams.some((_, team) => mayEdit(team) && textOf(team).draft());
  }

  return (
    <details class="conventions" ref={unfoldForDraft}>
      <summary>{m.conventions({ count: pinned() })}</summary>
      <p class="hint">{m.conventionsHint()}</p>
      <For each={teamNames(props.visit.ui.rulebook)}>
        {(name, team) => (
          <section aria-label={name}>
            <strong>{name}</strong>
            <p class="written" dir="auto">
              {textOf(team()).saved() || m.nothingPinned()}
            </p>
            <Show when={mayEdit(team())}>
              <Editor text={textOf(team())} />
            </Show>
          </section>
        )}
      </For>
    </details>
  );
}

function Editor(props: { readonly text: SharedText }): Element {
  let field: HTMLTextAreaElement | undefined;

  function edit(): void {
    props.text.write(props.text.saved());
    requestAnimationFrame(() => field?.focus());
  }

  return (
    <Show
      when={props.text.draft()}
      fallback={
        <button type="button" class="button" onClick={edit}>
          {m.editConventions()}
        </button>
      }
    >
      {(draft) => (
        <>
          <textarea
            class="input"
            aria-label={m.ourConventions()}
            rows={3}
            dir="auto"
            value={draft().text}
            ref={(element) => (field = element)}
            onInput={(event) => props.text.write(event.currentTarget.value)}
          />
          <Show
            when={draft().state !== "conflict"}
            fallback={<Conflict text={props.text} why={m.conventionsChanged()} />}
          >
            <Problem text={draft().problem} />
            <div class="button-row">
              <button type="button" class="button" onClick={() => props.text.discard()}>
                {m.discard()}
              </button>
              <button type="button" class="button primary" onClick={() => props.text.save()}>
                {m.pin()}
              </button>
            </div>
          </Show>
        </>
      )}
    </Show>
  );
}
