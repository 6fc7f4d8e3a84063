import { type Element, Show } from "solid-js";
import type { Home } from "../../shared/protocol/snapshot.ts";

/** What the settings page gives each of its sections. */
export interface SectionProps {
  readonly home: Home;
}

export function Section(props: {
  readonly title: string;
  /** How things stand, in a sentence. It is read aloud when it changes. */
  readonly standing: string;
  /** Why the last change was refused. */
  readonly problem: string | null;
  readonly children: Element;
}): Element {
  return (
    <section class="panel flow" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p class="settings-standing" role="status">
        {props.standing}
      </p>
      {props.children}
      <Show when={props.problem}>
        <p class="problem" role="alert">
          {props.problem}
        </p>
      </Show>
    </section>
  );
}
