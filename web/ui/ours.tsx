import type { Element } from "solid-js";

/** On a rules page, marks a rule that we made up to fill a gap. */
export function Ours(): Element {
  return (
    <sup class="rules-ours" role="img" aria-label="(our own rule)">
      †
    </sup>
  );
}
