import { type Element, onSettled, Show } from "solid-js";
import type { AccountView } from "../../../shared/protocol/account.ts";
import type { Home } from "../../../shared/protocol/snapshot.ts";
import { Problem } from "../../ui/problem.tsx";
import * as m from "./messages.ts";

/** What the settings page gives each of its sections. */
export interface SectionProps {
  readonly home: Home;
}

export interface AccountProps {
  readonly account: AccountView;
}

export function Section(props: {
  /** For links to it. The browser cannot follow one by itself, since sections come after the page. */
  readonly id?: string;
  readonly title: string;
  /** How things stand, in a sentence. It is read aloud when it changes. */
  readonly standing?: string;
  /** Whether that is bad news. */
  readonly failing?: boolean;
  /** Why the last change was refused. */
  readonly problem: string | null;
  readonly children: Element;
}): Element {
  onSettled(() => {
    if (props.id && location.hash === `#${props.id}`)
      document.getElementById(props.id)?.scrollIntoView();
  });
  return (
    <section id={props.id} class="panel flow" aria-label={props.title}>
      <h2>{props.title}</h2>
      <Show when={props.standing !== undefined}>
        <p class={["settings-standing", { failing: props.failing === true }]} role="status">
          {props.standing}
        </p>
      </Show>
      {props.children}
      <Problem text={props.problem} />
    </section>
  );
}

/** One thing in a section's list, and the button that removes it. */
export function Entry(props: {
  readonly label: string;
  readonly detail: string;
  readonly action: string;
  onAction(): void;
}): Element {
  return (
    <li>
      <div>
        <strong>{props.label}</strong>
        <p class="hint">{props.detail}</p>
      </div>
      <button
        type="button"
        class="button quiet"
        aria-label={m.entryAction({
          action: props.action,
          label: props.label,
          detail: props.detail,
        })}
        onClick={() => props.onAction()}
      >
        {props.action}
      </button>
    </li>
  );
}
