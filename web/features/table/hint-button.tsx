import { createEffect, createSignal, type Element, lazy, Show } from "solid-js";
import { isNewTo, learnAddress, meet } from "../../games/lesson-offer.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Visit } from "../visit/visit.ts";

const HintSheet = lazy(() => import("./hint-sheet.tsx"));

/** Help with the player's move: a hint among bots, and the lesson before a newcomer's first move. */
export function HintButton(props: { readonly visit: Visit }): Element {
  /** Each press brings a fresh sheet. */
  const [request, setRequest] = createSignal<object | null>(null);
  const game = (): string => props.visit.scene.game;

  // A hint draws on the whole log, so it would bring back what a memory game has taken away.
  function allowsHints(): boolean {
    const { scene, ui } = props.visit;
    const alone = scene.seats.every(({ kind }, seat) => kind === "bot" || seat === scene.you);
    return alone && !!ui.hints && ui.rulebook.looksBack(scene.options);
  }

  function hasMoved(): boolean {
    const { scene, log } = props.visit;
    return log.some(({ seat }) => seat === scene.you);
  }
  createEffect(
    () => hasMoved() && game(),
    (played) => {
      if (played) meet(played);
    },
  );

  return (
    <>
      <Show when={!hasMoved() && isNewTo(game())}>
        <a class="button quiet table-tool" href={learnAddress(game(), props.visit.scene.id)}>
          <Icon name="learn" />
          Learn
        </a>
      </Show>
      <Show when={allowsHints()}>
        <button
          type="button"
          class="button quiet table-tool"
          aria-haspopup="dialog"
          onClick={() => setRequest({})}
        >
          <Icon name="hint" />
          Hint
        </button>
        <Show when={request()} keyed>
          {(_request) => (
            <Deferred>
              <HintSheet visit={props.visit} />
            </Deferred>
          )}
        </Show>
      </Show>
    </>
  );
}
