import { createEffect, createSignal, type Element, For, lazy, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.tsx";
import { mayNudge, nudge } from "./nudge.ts";
import { isPlaying, type Visit, voiceOf } from "../visit/visit.ts";
import { isNewTo, learnAddress, meet } from "../../games/lesson-offer.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { pushState } from "../push/subscription.ts";
import { hasWebhook } from "../push/webhook-known.ts";
import * as m from "./messages.ts";
import { type Client, useClient } from "../../client/index.ts";

const HintSheet = lazy(() => import("./hint-sheet.tsx"));
export const PushOffer = lazy(async () => ({
  default: (await import("../push/push-offer.tsx")).PushOffer,
}));

/** The player's other games that need them, the most urgent first. */
export function awaitingElsewhere(client: Client, scene: Scene): string[] {
  return client.awaiting().filter((id) => id !== scene.id);
}

/** What a player can do while this game does not need them. */
export function NextSteps(props: { readonly visit: Visit; readonly offerPush: boolean }): Element {
  const client = useClient();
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
            aria-label={m.nudgeSeat({ name: voiceOf(scene()).names[seat] })}
            onClick={async () => toast(await nudge(props.visit, seat))}
          >
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M16 6.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4V16a5.5 5.5 0 0 1-11 0v-5l4 4" />
            </svg>
            {m.nudge()}
          </button>
        )}
      </For>
      <Show
        when={awaitingElsewhere(client, scene())[0]}
        fallback={
          <Show when={props.offerPush && isPlaying(scene())}>
            <PushPrompt />
          </Show>
        }
      >
        {(id) => (
          <a class="button accent table-tool" href={`/g/${id()}`}>
            <Icon name="next" />
            {m.nextGame()}
          </a>
        )}
      </Show>
    </>
  );
}

/** A bell that opens the offer of notifications, for a phone, where the board leaves it no room. */
function PushPrompt(): Element {
  const [open, setOpen] = createSignal(false);
  return (
    <Show
      when={
        pushState() === "off" ||
        pushState() === "needs-install" ||
        (pushState() === "unsupported" && !hasWebhook()) ||
        (open() && pushState() === "blocked")
      }
    >
      <button type="button" class="button quiet table-tool" onClick={() => setOpen(true)}>
        <Icon name="bell" />
        {m.notify()}
      </button>
      <Sheet open={open()} title={m.pushTitle()} onClose={() => setOpen(false)}>
        <Deferred>
          <PushOffer />
        </Deferred>
      </Sheet>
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
