import "./language-switch.css";
import { createSignal, type Element, For, Show } from "solid-js";
import { CHOSEN_LANGUAGE } from "../../../shared/wording/editions.ts";
import { ENGLISH, language } from "../../../shared/wording/language.ts";
import { NOT_SIGNED_IN } from "../../client/http.ts";
import { useClient } from "../../client/index.ts";
import { UNSENT_LANGUAGE } from "../../client/language.ts";
import { Icon } from "../../ui/icon.tsx";
import { address, loadAtNextLink } from "../../ui/navigation.ts";
import { Problem } from "../../ui/problem.tsx";
import { SECOND_TAP_MS } from "../../ui/second-tap.ts";
import { recall, remember } from "../../ui/stored.ts";
import * as m from "./language.messages.ts";

/** The build lists them, each by its own name for itself. */
declare const TRANSLATED: { tag: string; name: string }[];

/** Each language is an edition of the page, so a choice loads the page again, at `anchor` if there is one. */
export default function LanguageSwitch(props: { readonly anchor?: string }): Element {
  const { api } = useClient();
  const [problem, setProblem] = createSignal<string | null>(null);
  const [wanted, setWanted] = createSignal<string | null>(null);
  const pressed = (): string => wanted() ?? language().tag;
  /** The request for the last language tapped. */
  let sending: Promise<unknown> = Promise.resolve();

  async function choose(tag: string): Promise<void> {
    if (!remember(CHOSEN_LANGUAGE, recall(CHOSEN_LANGUAGE))) return fail(m.needsStorage());
    const from = address();
    setWanted(tag);
    setProblem(null);
    // A newcomer is refused, which still shows that the edition can be fetched.
    const telling = sending.then(() => api.putLanguage(tag, true));
    sending = telling;
    // The next page would not know a second tap for one.
    await new Promise((resolve) => setTimeout(resolve, SECOND_TAP_MS));
    const told = await telling;
    if (telling !== sending) return;
    if (!told.ok && told.code !== NOT_SIGNED_IN) return fail(told.message);
    if (!remember(UNSENT_LANGUAGE, told.ok ? null : tag) || !remember(CHOSEN_LANGUAGE, tag))
      return fail(m.needsStorage());
    if (address() !== from) return loadAtNextLink();
    if (props.anchor) history.replaceState(history.state, "", `#${props.anchor}`);
    location.reload();
  }

  function fail(why: string): void {
    setWanted(null);
    setProblem(why);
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
              aria-pressed={tag === pressed() ? "true" : "false"}
              onClick={() => void choose(tag)}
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
