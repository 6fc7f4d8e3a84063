import "./language-switch.css";
import { createSignal, type Element, For, Show } from "solid-js";
import { CHOSEN_LANGUAGE } from "../../../shared/wording/editions.ts";
import { ENGLISH, language } from "../../../shared/wording/language.ts";
import { UNSENT_LANGUAGE } from "../../client/language.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/problem.tsx";
import { remember } from "../../ui/stored.ts";
import * as m from "./language.messages.ts";

/** The build lists them, each by its own name for itself. */
declare const TRANSLATED: { tag: string; name: string }[];

/** Each language is an edition of the page, so a choice loads the page again. */
export default function LanguageSwitch(): Element {
  const [problem, setProblem] = createSignal<string | null>(null);

  function choose(tag: string): void {
    if (!navigator.onLine) setProblem(m.needsNetwork());
    else if (remember(UNSENT_LANGUAGE, tag) && remember(CHOSEN_LANGUAGE, tag)) location.reload();
    else setProblem(m.needsStorage());
  }

  return (
    <div class="flow">
      <div class="language-switch">
        <For each={[{ tag: ENGLISH.tag, name: "English" }, ...TRANSLATED]}>
          {({ tag, name }) => (
            <button
              type="button"
              class="button"
              lang={tag}
              translate="no"
              aria-pressed={tag === language().tag ? "true" : "false"}
              onClick={() => choose(tag)}
            >
              <Show when={tag === language().tag}>
                <Icon name="check" />
              </Show>
              {name}
            </button>
          )}
        </For>
      </div>
      <Problem text={problem()} />
      <p class="hint">{m.modelTranslated({ guide: "docs/translating.md" })}</p>
    </div>
  );
}
