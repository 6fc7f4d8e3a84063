import { type Element, Show } from "solid-js";
import { DailyPuzzle } from "../features/puzzle/daily.tsx";
import { EndlessDeductions } from "../features/puzzle/endless.tsx";

/** It asks the server nothing, so it works offline and for someone with no name. */
export default function PuzzlePage(props: { readonly practice: boolean }): Element {
  return (
    <Show when={props.practice} fallback={<DailyPuzzle />}>
      <EndlessDeductions />
    </Show>
  );
}
