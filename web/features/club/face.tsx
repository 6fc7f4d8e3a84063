import "./faces.css";
import type { Element } from "solid-js";
import { type AvatarCode, AVATARS } from "../../../shared/avatars.ts";
import { Avatar } from "../../ui/avatar.tsx";

/** A member's creature. One who has not chosen gets one by their number, so that a list is no shoal of twins. */
export function Face(props: {
  readonly member: { readonly n: number; readonly avatar?: AvatarCode };
}): Element {
  return (
    <i class="club-face">
      <Avatar seat={{ avatar: props.member.avatar ?? AVATARS[props.member.n % AVATARS.length] }} />
    </i>
  );
}
