import type { Element } from "solid-js";
import type { HalfSuit } from "../../../shared/games/literature/cards.ts";
import { Pip } from "./card.tsx";

/** A half-suit in two letters and a pip. It is decorative: give its full name as well. */
export function HalfSuitLabel(props: { readonly half: HalfSuit }): Element {
  const suit = (): string => props.half.split("-").at(1) ?? "X";
  const height = (): string =>
    props.half === "eights" ? "8" : props.half.startsWith("low") ? "Lo" : "Hi";
  return (
    <span class="lit-half-label" data-suit={suit()} aria-hidden="true">
      {height()}
      <Pip suit={suit()} />
    </span>
  );
}
