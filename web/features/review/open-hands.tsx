import "./open-hands.css";
import { createMemo, type Element, For, Show } from "solid-js";
import { type Engine, teamOf } from "../../../shared/game.ts";
import { SeatMark } from "../../ui/seat-mark.tsx";
import type { ReviewState } from "./state.ts";
import * as m from "./messages.ts";

/** Everyone's cards, face up. */
export function OpenHands(props: { readonly review: ReviewState; readonly game: Engine }): Element {
  const hands = createMemo(() => {
    const { timeline, cursor, names } = props.review;
    return names.map((name, seat) => {
      const { view, waitingOn } = timeline.momentAt(cursor.at(), seat);
      return { name, view: view?.hand.length ? view : null, due: waitingOn.includes(seat) };
    });
  });
  return (
    <section
      class={["open-hands", { secret: props.game.secretHands }]}
      aria-label={m.everyHand()}
      tabindex={0}
    >
      <dl>
        <For each={hands()} keyed={false}>
          {(hand, seat) => (
            <div class={{ due: hand().due }}>
              <dt>
                <SeatMark seat={seat} team={teamOf(props.game, seat)} />
                <bdi>{hand().name}</bdi>
              </dt>
              <dd>
                <Show when={hand().view} fallback={<i>{m.noCards()}</i>}>
                  {(view) => <props.review.timeline.ui.OpenHand view={view()} />}
                </Show>
              </dd>
            </div>
          )}
        </For>
      </dl>
    </section>
  );
}
