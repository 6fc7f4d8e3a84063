import "./faces.css";
import { createMemo, type Element, For, Show } from "solid-js";
import type { ClubView } from "../../../shared/protocol/club.ts";
import { Face } from "./face.tsx";
import { memberNumbered } from "./visit.ts";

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
