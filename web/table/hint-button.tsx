import type { Element } from "solid-js";
import type { Sitting } from "./sitting.ts";

export function HintButton(_props: { readonly sitting: Sitting }): Element {
  return null;
}
