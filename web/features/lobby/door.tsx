import { type Element, For, Show } from "solid-js";
import { takeAction } from "../visit/take-action.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./door.messages.ts";

/** For the host: how many wait for a seat, and who is kept out. */
export default function Door(props: { readonly visit: Visit }): Element {
  return (
    <section class="panel flow">
      <h2>{m.atTheDoor()}</h2>
      <Show when={props.visit.scene.seatRequests}>
        {(requests) => <p>{m.requests({ count: requests().count })}</p>}
      </Show>
      <Show when={props.visit.scene.keepingOut}>
        <ul class="lobby-seats bare-list">
          <For each={props.visit.scene.keepingOut} keyed={false}>
            {(one) => (
              <li>
                <p>
                  <bdi>{one().name}</bdi> <span class="hint">{m.keptOut()}</span>
                </p>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={m.letInName({ name: one().name })}
                  onClick={() => takeAction(props.visit, "let-in", { n: one().n })}
                >
                  {m.letIn()}
                </button>
              </li>
            )}
          </For>
        </ul>
      </Show>
    </section>
  );
}
