import "./practice.css";
import { type Element, For, Show } from "solid-js";
import type { Practice } from "../../../games/exercise.ts";
import * as m from "./messages.ts";
import { tallyOf } from "./tally.ts";

/** One game's drills and lessons, with how far this device has got. */
export function Menu(props: { readonly practice: Practice }): Element {
  return (
    <section class="panel flow">
      <h2>{props.practice.title()}</h2>
      <ul class="practice-menu">
        <For each={props.practice.links}>
          {({ href, title, blurb }) => <Entry href={href} title={title()} blurb={blurb()} />}
        </For>
        <For each={props.practice.drills}>
          {({ id, title, blurb }) => (
            <Entry
              href={`/practice/${id}`}
              title={title()}
              blurb={blurb()}
              mark={tallyOf(id) > 0 && m.solved({ count: tallyOf(id) })}
            />
          )}
        </For>
      </ul>
      <Show when={props.practice.strategies.length > 0}>
        <h3>{m.strategies()}</h3>
        <ul class="practice-menu">
          <For each={props.practice.strategies}>
            {({ id, title }) => (
              <Entry href={`/practice/${id}`} title={title()} mark={tallyOf(id) > 0 && m.done()} />
            )}
          </For>
        </ul>
      </Show>
    </section>
  );
}

function Entry(props: {
  readonly href: string;
  readonly title: string;
  readonly blurb?: string;
  readonly mark?: string | false;
}): Element {
  return (
    <li>
      <a href={props.href}>
        <b>{props.title}</b>
        <Show when={props.mark}>
          <span class="practice-mark">{props.mark}</span>
        </Show>
        <Show when={props.blurb}>
          <span class="hint">{props.blurb}</span>
        </Show>
      </a>
    </li>
  );
}
