import "./game-screen.css";
import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  For,
  lazy,
  Show,
  untrack,
} from "solid-js";
import type { GameTypes } from "../../../shared/game.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { SoundButton } from "../../ui/sound/sound-button.tsx";
import { createTitle, takeFocus } from "../shell/title.ts";
import { Deferred } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { createMissedReplay, watchMissed } from "./missed.ts";
import { createPlanning } from "./planning.ts";
import { HintButton, NextSteps } from "./tools.tsx";
import { Recap } from "./recap.tsx";
import {
  describeEntry,
  isAwaited,
  isPlaying,
  owesMove,
  personAt,
  type Visit,
  voiceOf,
} from "../visit/visit.ts";
import { type Panel, PanelButtons, StatusLine } from "./status-line.tsx";
import { wide } from "../../ui/wide.ts";
import { createSeatKey, offeredSeats } from "./seat-link.ts";
import { createStored } from "../../ui/stored.ts";
import * as m from "./messages.ts";

const GameResult = lazy(() => import("./result.tsx"));
const Notices = lazy(() => import("./notices.tsx"));
const TakeOver = lazy(() => import("./take-over.tsx"));
const PushOffer = lazy(async () => ({
  default: (await import("../push/push-offer.tsx")).PushOffer,
}));
const SidePanel = lazy(() => import("./panel/side-panel.tsx"));
const Plan = lazy(() => import("./panel/plan.tsx"));

const ANNOUNCED = 5;

function hasNotices(scene: Scene): boolean {
  const usual = personAt(scene, scene.you)?.presence === "here" && scene.planNote === null;
  return scene.status === "playing" && (!usual || offeredSeats(scene).length > 0);
}

/** A game under way or over, on one screen. */
export default function GameScreen(
  props: Visit & { readonly ui: GameUi; readonly view: GameTypes["view"] },
): Element {
  const [sheet, setSheet] = createSignal<Panel | null>(null);
  const [ended, setEnded] = createSignal(untrack(() => props.scene.status === "over"));
  const [seatKey, dropSeatKey] = createSeatKey();
  // The server clears a note only with a new plan, and saving the old one again could replay it.
  const [readNote, setReadNote] = createStored(() => `plan-note:${props.scene.id}`);
  const missed = watchMissed(props);
  const replay = createMissedReplay(props, missed);
  const planning = createPlanning(props);
  // Every sentence of the log depends on the voice, so it changes only when a name does.
  const voice = createMemo(() => voiceOf(props.scene), {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const rulebook = createMemo(() => props.ui.rulebook);
  const options = createMemo(() => props.scene.options);
  const describe = (entry: Entry): string => describeEntry(rulebook(), entry, voice(), options());
  const playing = createMemo(() => isPlaying(props.scene));
  const pending = createMemo(() => {
    const delivery = props.connection.delivery();
    if (delivery.phase !== "pending") return null;
    const move = rulebook().parse(delivery.move, props.scene.options);
    return move.ok ? move.value : null;
  });

  createTitle(() =>
    owesMove(props) ? m.yourMoveTitle({ game: rulebook().title }) : rulebook().title,
  );
  createEffect(
    () => props.connection.delivery(),
    (delivery) => {
      if (delivery.phase === "refused") toast(`${m.moveRefused()} ${delivery.message}`);
    },
  );
  createEffect(
    () => props.scene.planNote === null,
    (cleared) => void (cleared && setReadNote(null)),
  );

  function send(move: GameTypes["move"]): void {
    if (replay.frame()) toast(m.earlierPosition());
    else if (pending()) toast(m.stillSending());
    else props.connection.move(rulebook().print(move), props.scene.moveCount);
  }

  const panel = (): Element => (
    <Deferred>
      <SidePanel
        visit={props}
        missed={missed()}
        describe={describe}
        talk={props.connection.talk}
        withPlan={wide()}
      />
    </Deferred>
  );

  return (
    <main class="table-page" tabindex={-1} ref={takeFocus}>
      <h1 class="visually-hidden">{rulebook().title}</h1>
      <StatusLine visit={props}>
        <Show when={!wide()}>
          <PanelButtons
            scene={props.scene}
            unread={props.connection.talk.unread()}
            onOpen={setSheet}
          />
        </Show>
      </StatusLine>
      <div class={["table-play", { ended: ended() }]}>
        <div>
          <div aria-live="polite">
            <Show when={seatKey()} keyed>
              {(key) => (
                <Deferred>
                  <TakeOver visit={props} seatKey={key} onClose={dropSeatKey} />
                </Deferred>
              )}
            </Show>
            <Show when={hasNotices(props.scene)}>
              <Deferred>
                <Notices visit={props} readNote={readNote()} onReadNote={setReadNote} />
              </Deferred>
            </Show>
          </div>
          <Recap last={props.log.at(-1)} missed={missed()} replay={replay} describe={describe}>
            <Show when={!isAwaited(props.scene)} fallback={<HintButton visit={props} />}>
              <NextSteps visit={props} offerPush={!wide()} />
            </Show>
          </Recap>
        </div>
        <div class="table-board">
          <Show when={!ended()}>
            <props.ui.Board
              scene={replay.frame()?.scene ?? props.scene}
              view={replay.frame()?.view ?? props.view}
              log={replay.frame()?.log ?? props.log}
              voice={voice()}
              pending={replay.frame() ? null : pending()}
              active={playing() && !replay.frame()}
              planning={playing() && !replay.frame() ? planning : undefined}
              onMove={send}
            />
          </Show>
        </div>
        <Show when={props.scene.status === "over"}>
          <Deferred>
            <GameResult ui={props.ui} scene={props.scene} whole={ended()} onWhole={setEnded} />
          </Deferred>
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
            <Sheet open={sheet() === "plan"} title={m.yourPlan()} onClose={() => setSheet(null)}>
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
            <Deferred>
              <PushOffer />
            </Deferred>
          </Show>
        </aside>
      </Show>
      <Announcer log={props.log} describe={describe} />
    </main>
  );
}

/** Reads out each move that arrives while the page is open. */
function Announcer(props: {
  readonly log: readonly Entry[];
  describe(entry: Entry): string;
}): Element {
  const lastOnArrival = untrack(() => props.log.at(-1)?.n ?? -1);
  const fresh = createMemo(() =>
    props.log.slice(-ANNOUNCED).filter((entry) => entry.n > lastOnArrival),
  );
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={m.newMoves()}>
      <For each={fresh()}>{(entry) => <p>{props.describe(entry)}</p>}</For>
    </div>
  );
}
