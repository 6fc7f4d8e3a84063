import type { Element } from "solid-js";
import type { HalfSuit } from "../../../shared/games/literature/cards.ts";
import { capitalised } from "../../../shared/voice.ts";
import { Pip } from "./card.tsx";

const SHORT: Readonly<Record<string, string>> = { low: "Lo", high: "Hi", eights: "8" };

/** A half-suit in two letters, or a `spelled` word, and a pip. It is decorative: give its full name as well. */
export function HalfSuitLabel(props: {
  readonly half: HalfSuit;
  readonly spelled?: boolean;
}): Element {
  const suit = (): string => props.half.split("-").at(1) ?? "X";
  const height = (): string => props.half.split("-")[0];
  return (
    <span class="lit-half-label" data-suit={suit()} aria-hidden="true">
      {props.spelled ? capitalised(height()) : SHORT[height()]}
      <Pip suit={suit()} />
    </span>
  );
}
