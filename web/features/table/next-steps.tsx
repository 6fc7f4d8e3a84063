import { type Element, For, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { gamesAwaiting } from "../../net/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { mayNudge, nudge } from "./nudge.ts";
import { PushPrompt } from "./push-prompt.tsx";
import { isPlaying, type Visit, voiceOf } from "../visit/visit.ts";

/** The player's other games that need them, the most urgent first. */
export function awaitingElsewhere(scene: Scene): string[] {
  return gamesAwaiting().filter((id) => id !== scene.id);
}

/** What a player can do while this game does not need them. */
export function NextSteps(props: { readonly visit: Visit; readonly offerPush: boolean }): Element {
  const scene = (): Scene => props.visit.scene;
  return (
    <>
      <For
        each={scene()
          .waitingOn.filter((seat) => mayNudge(scene(), seat))
          .slice(0, 1)}
      >
        {(seat) => (
          <button
            type="button"
            class="button quiet table-tool"
            aria-label={`Nudge ${voiceOf(scene()).names[seat]}`}
            onClick={async () => toast(await nudge(props.visit, seat))}
          >
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M16 6.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4V16a5.5 5.5 0 0 1-11 0v-5l4 4" />
            </svg>
            Nudge
          </button>
        )}
      </For>
      <Show
        when={awaitingElsewhere(scene())[0]}
        fallback={
          <Show when={props.offerPush && isPlaying(scene())}>
            <PushPrompt />
          </Show>
        }
      >
        {(id) => (
          <a class="button accent table-tool" href={`/g/${id()}`}>
            <Icon name="next" />
            Next game
          </a>
        )}
      </Show>
    </>
  );
}
