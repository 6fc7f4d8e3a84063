import "./table.css";
import { createEffect, createMemo, createSignal, type Element, lazy, Show } from "solid-js";
import type { GameTypes } from "../../../shared/game.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import { PushOffer } from "../push/push-offer.tsx";
import { SoundButton } from "../../ui/sound/sound-button.tsx";
import { createConversation } from "../talk/conversation.ts";
import { createTitle, takeFocus } from "../shell/title.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { Announcer } from "./announcer.tsx";
import { HintButton } from "./hint-button.tsx";
import { madeBy } from "../visit/made-by.ts";
import { watchMissed } from "./missed.ts";
import { NextSteps } from "./next-steps.tsx";
import { Notices } from "./notices.tsx";
import { type Panel, PanelButtons } from "./panel-buttons.tsx";
import { Recap } from "./recap.tsx";
import { createRerun } from "./rerun.ts";
import { GameResult } from "./result.tsx";
import { isAwaited, isPlaying, owesMove, type Visit, voiceOf } from "../visit/visit.ts";
import { StatusLine } from "./status-line.tsx";
import { wide } from "../../ui/wide.ts";

const SidePanel = lazy(() => import("./side-panel.tsx"));
const Plan = lazy(() => import("./plan.tsx"));

/** A game under way or over, on one screen. */
export function Table(props: Visit & { readonly view: GameTypes["view"] }): Element {
  const [sheet, setSheet] = createSignal<Panel | null>(null);
  const talk = createConversation(() => props.scene);
  const missed = watchMissed(props);
  const rerun = createRerun(props, missed);
  // Every sentence of the log depends on the voice, so it changes only when a name does.
  const voice = createMemo(() => voiceOf(props.scene), {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const rulebook = createMemo(() => props.ui.rulebook);
  const options = createMemo(() => props.scene.options);
  const describe = (entry: Entry): string =>
    rulebook().describe(entry, voice(), options()) + madeBy(entry, voice());
  const playing = createMemo(() => isPlaying(props.scene));
  const pending = createMemo(() => {
    const delivery = props.connection.delivery();
    if (delivery.phase !== "pending") return null;
    const move = rulebook().parse(delivery.move, props.scene.options);
    return move.ok ? move.value : null;
  });

  createTitle(() => (owesMove(props) ? "Your move · " : "") + rulebook().title);
  createEffect(
    () => props.connection.delivery(),
    (delivery) => {
      if (delivery.phase === "refused") toast(`Your move was not played. ${delivery.message}`);
    },
  );

  function send(move: GameTypes["move"]): void {
    if (rerun.frame()) toast("This is an earlier position. Finish the replay to move.");
    else if (pending()) toast("Your last move is still on its way. Try again once it is saved.");
    else props.connection.move(rulebook().print(move), props.scene.moveCount);
  }

  const panel = (): Element => (
    <Deferred>
      <SidePanel
        visit={props}
        missed={missed()}
        describe={describe}
        talk={talk}
        withPlan={wide()}
      />
    </Deferred>
  );

  return (
    <main class="table-page" tabindex={-1} ref={takeFocus}>
      <h1 class="visually-hidden">{rulebook().title}</h1>
      <StatusLine visit={props}>
        <Show when={!wide()}>
          <PanelButtons scene={props.scene} unread={talk.unread()} onOpen={setSheet} />
        </Show>
      </StatusLine>
      <div class="table-play">
        <div>
          <Notices visit={props} />
          <Recap last={props.log.at(-1)} missed={missed()} replay={rerun} describe={describe}>
            <Show when={!isAwaited(props.scene)} fallback={<HintButton visit={props} />}>
              <NextSteps visit={props} offerPush={!wide()} />
            </Show>
          </Recap>
        </div>
        <div class="table-board">
          <props.ui.Board
            scene={rerun.frame()?.scene ?? props.scene}
            view={rerun.frame()?.view ?? props.view}
            log={rerun.frame()?.log ?? props.log}
            voice={voice()}
            pending={rerun.frame() ? null : pending()}
            active={playing() && !rerun.frame()}
            onMove={send}
          />
        </div>
        <Show when={props.scene.status === "over"}>
          <GameResult ui={props.ui} scene={props.scene} />
        </Show>
      </div>
      <Show
        when={wide()}
        fallback={
          <>
            <Sheet
              open={sheet() === "more"}
              title={rulebook().title}
              tools={<SoundButton />}
              onClose={() => setSheet(null)}
            >
              <div class="table-sheet">{panel()}</div>
            </Sheet>
            <Sheet open={sheet() === "plan"} title="Your plan" onClose={() => setSheet(null)}>
              <Deferred>
                <Plan visit={props} />
              </Deferred>
            </Sheet>
          </>
        }
      >
        <aside class="table-side">
          <h2>{rulebook().title}</h2>
          {panel()}
          <Show when={playing()}>
            <PushOffer />
          </Show>
        </aside>
      </Show>
      <Announcer log={props.log} describe={describe} />
    </main>
  );
}
