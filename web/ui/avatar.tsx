import type { Element } from "solid-js";
import type { AvatarCode } from "../../shared/avatars.ts";

/**
 * A seat's creature, in `currentColor`, as large as its parent and with room for a round background.
 * It is decorative: put the name beside it. A scene kept by an older release has no avatars.
 */
export function Avatar(props: {
  readonly seat: { readonly kind?: string; readonly avatar?: AvatarCode };
}): Element {
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <use href={`/avatars.svg#${props.seat.avatar ?? "fish"}`} />
    </svg>
  );
}
