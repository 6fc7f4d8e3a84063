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

/** A button that shows only an icon. `label` names it for someone who cannot see that. */
export function IconButton(props: {
  readonly name: IconName;
  readonly label: string;
  onClick(): void;
}): Element {
  return (
    <button
      type="button"
      class="button quiet icon"
      aria-label={props.label}
      onClick={() => props.onClick()}
    >
      <Icon name={props.name} />
    </button>
  );
}
