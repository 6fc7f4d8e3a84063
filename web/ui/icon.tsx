import type { Element } from "solid-js";
import icons from "./icons.svg";

/** The ids in `icons.svg`. */
type IconName =
  | "back"
  | "next"
  | "close"
  | "check"
  | "log"
  | "replay"
  | "stop"
  | "settings"
  | "hint"
  | "learn"
  | "bell"
  | "share"
  | "save"
  | "copy"
  | "code"
  | "trophy"
  | "group";

export function Icon(props: { readonly name: IconName }): Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <use href={`${icons}#${props.name}`} />
    </svg>
  );
}
