import "./open-hands.css";
import { createMemo, type Element, For } from "solid-js";
import type { Game } from "../../shared/game.ts";
import { teamOf } from "../table/sitting.ts";
import { SeatMark } from "../ui/seat-mark.tsx";
import type { Viewing } from "./viewing.ts";

/** Everyone's cards, face up. */
export function OpenHands(props: { readonly viewing: Viewing; readonly game: Game }): Element {
  const hands = createMemo(() => {
    const { film, head, names } = props.viewing;
    return names.map((name, seat) => {
      const { view, waitingOn } = film.momentAt(head.at(), seat);
      return { name, groups: view ? props.game.faces(view) : [], due: waitingOn.includes(seat) };
    });
  });
  return (
    <section
      class={["open-hands", { secret: props.game.secretHands }]}
      aria-label="Every hand"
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
                <For
                  each={hand().groups.filter((group) => group.length > 0)}
                  keyed={false}
                  fallback={<i>No cards</i>}
                >
                  {(group) => (
                    <span>
                      <For each={group()} keyed={false}>
                        {(face) => (
                          <b
                            title={face().name}
                            class={{ red: face().red === true, played: face().played === true }}
                          >
                            <span aria-hidden="true">{face().text}</span>
                            <span class="visually-hidden">
                              {face().name ?? face().text}
                              {face().played ? " (face down), " : ", "}
                            </span>
                          </b>
                        )}
                      </For>
                    </span>
                  )}
                </For>
              </dd>
            </div>
          )}
        </For>
      </dl>
    </section>
  );
}
