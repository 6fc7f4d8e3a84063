import type { Element } from "solid-js";
import icons from "./icons.svg";

/** The ids in `icons.svg`. */
type IconName =
  | "back"
  | "next"
  | "up"
  | "close"
  | "check"
  | "log"
  | "replay"
  | "stop"
  | "settings"
  | "language"
  | "hint"
  | "learn"
  | "bell"
  | "share"
  | "save"
  | "copy"
  | "code"
  | "trophy"
  | "group";

/** These are mirrored on a right-to-left page. */
const DIRECTIONAL: readonly IconName[] = ["back", "next", "log"];

export function Icon(props: { readonly name: IconName }): Element {
  return (
    <svg
      class={["glyph", { directional: DIRECTIONAL.includes(props.name) }]}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <use href={`${icons}#${props.name}`} />
    </svg>
  );
}
