import { AVATARS, type AvatarCode } from "../../../shared/avatars.ts";
import { Avatar } from "../../ui/avatar.tsx";
import "./faces.css";
import { createMemo, type Element, For, Show } from "solid-js";
import type { ClubView } from "../../../shared/protocol/club.ts";
import { memberNumbered } from "./visit.ts";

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

/** One table's seats, filled with the first of `members`. */
export function Faces(props: {
  readonly club: ClubView;
  readonly members: readonly number[];
  readonly label: string;
}): Element {
  const seats = createMemo(() =>
    Array.from({ length: props.club.terms.seats }, (_, place) =>
      memberNumbered(props.club, props.members[place]),
    ),
  );
  return (
    <ul class="bare-list club-queue" aria-label={props.label}>
      <For each={seats()} keyed={false}>
        {(seat) => (
          <Show
            when={seat()}
            fallback={
              <li class="free" aria-hidden="true">
                <span class="club-face" />
              </li>
            }
          >
            {(member) => (
              <li class={{ you: member().n === props.club.you }}>
                <Face member={member()} />
                <bdi>{member().label}</bdi>
              </li>
            )}
          </Show>
        )}
      </For>
    </ul>
  );
}
