import { createEffect, createSignal, type Element, lazy, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { Icon } from "../../ui/icon.tsx";
import { owesMove, type Visit } from "../visit/visit.ts";
import { isNewTo, learnAddress, meet } from "../../games/lesson-offer.ts";
import { Deferred } from "../../ui/deferred.tsx";
import * as m from "./messages.ts";
import { type Client, useClient } from "../../client/index.ts";

const HintSheet = lazy(() => import("./hint-sheet.tsx"));

/** The player's other games that need them, the most urgent first. */
export function awaitingElsewhere(client: Client, scene: Scene): string[] {
  return client.awaiting().filter((id) => id !== scene.id);
}

export function NextGame(props: { readonly visit: Visit }): Element {
  const client = useClient();
  return (
    <Show when={awaitingElsewhere(client, props.visit.scene)[0]}>
      {(id) => (
        // The warm colour goes to this game for as long as it needs the player.
        <a
          class={["button table-tool next-game", owesMove(props.visit) ? "quiet" : "accent"]}
          href={`/g/${id()}`}
        >
          <Icon name="next" />
          {m.nextGame()}
        </a>
      )}
    </Show>
  );
}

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
          {m.learn()}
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
          {m.hint()}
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
