import { type Element, For, Show } from "solid-js";
import type { Tally } from "../../../shared/protocol/people.ts";
import * as m from "./messages.ts";

interface TallyRow {
  readonly label: string;
  readonly tally: Tally;
}

/** A small table of results, without the rows that have none. */
export function Tallies(props: {
  readonly label: string;
  readonly rows: readonly TallyRow[];
}): Element {
  const played = (): TallyRow[] =>
    props.rows.filter(({ tally }) => tally.won + tally.drawn + tally.lost > 0);
  return (
    <Show when={played().length > 0} fallback={<p class="hint">{m.noGameYet()}</p>}>
      <table class="tallies" aria-label={props.label}>
        <thead>
          <tr>
            <td />
            <th scope="col">{m.won()}</th>
            <th scope="col">{m.drawn()}</th>
            <th scope="col">{m.lost()}</th>
          </tr>
        </thead>
        <tbody>
          <For each={played()}>
            {({ label, tally }) => (
              <tr>
                <th scope="row">
                  {label}
                  <span class="tally-bar" aria-hidden="true">
                    <For each={["won", "drawn", "lost"] as const}>
                      {(verdict) => (
                        <span class={verdict} style={{ "flex-grow": tally[verdict] }} />
                      )}
                    </For>
                  </span>
                </th>
                <td>{tally.won}</td>
                <td>{tally.drawn}</td>
                <td>{tally.lost}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </Show>
  );
}
