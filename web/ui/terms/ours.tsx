import type { Element } from "solid-js";
import * as m from "../messages.ts";

/** On a rules page, marks a rule that we made up to fill a gap. */
export function Ours(): Element {
  return (
    <sup class="rules-ours" role="img" aria-label={m.ourRule()}>
      †
    </sup>
  );
}
