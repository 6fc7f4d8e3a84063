import { isAwaited, personAt } from "../../../shared/scene.ts";
import { sentences } from "../../../shared/voice.ts";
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
import { Deferred, Optional } from "../../ui/deferred.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import type { ReplayStep } from "./replay.ts";
import { createPlanning } from "./planning.ts";
import { HintButton, NextGame } from "./tools.tsx";
import { WaitingTools } from "./waiting-tools.tsx";
import { Recap } from "./recap.tsx";
import { describeEntry, isPlaying, owesMove, type Visit, voiceOf } from "../visit/visit.ts";
import { type Panel, PanelButtons, StatusLine } from "./status-line.tsx";
import { wide } from "../../ui/wide.ts";
import { createSeatKey, offeredSeats } from "./seat-link.ts";
import { createStored } from "../../ui/stored.ts";
import * as m from "./messages.ts";

const GameResult = lazy(() => import("./result.tsx"));
const Notices = lazy(() => import("./notices/notices.tsx"));
const TakeOver = lazy(() => import("./take-over.tsx"));
const Offer = lazy(() => import("./offer.tsx"));
const SidePanel = lazy(() => import("./panel/side-panel.tsx"));
const Plan = lazy(() => import("./panel/plan.tsx"));

const ANNOUNCED = 5;

function hasNotices(scene: Scene, planNote: string | null): boolean {
  const usual = personAt(scene, scene.you)?.presence === "here" && planNote === null;
  const agreeing = Boolean(scene.paused || scene.proposal || scene.turnedDown);
  return scene.status === "playing" && (!usual || agreeing || offeredSeats(scene).length > 0);
}

/** A game under way or over, on one screen. */
export default function GameScreen(
  props: Visit & { readonly ui: GameUi; readonly view: GameTypes["view"] },
): Element {
  // Read inside a Show, it would make a new board for every scene, and lose a half-made move.
  const { Board } = untrack(() => props.ui);
  const [wanted, setWanted] = createSignal<{ panel: Panel } | null>(null);
  const open = (panel: Panel): void => void setWanted({ panel });
  const close = (): void => void setWanted(null);
  const openedOver = untrack(() => props.scene.status === "over");
  const [ended, setEnded] = createSignal(openedOver);
  const [seatKey, dropSeatKey] = createSeatKey();
  // The server clears a note only with a new plan, and saving the old one again could replay it.
  const [readNote, setReadNote] = createStored(() => `plan-note:${props.scene.id}`);
  const planNote = (): string | null =>
    props.scene.planNote === readNote() ? null : props.scene.planNote;
  const missed = createMemo(() => {
    const from = props.connection.missed.catchUp()?.from ?? Infinity;
    return props.log.filter(({ n }) => n >= from);
  });
  const summary = createMemo(() => {
    const catchUp = props.connection.missed.catchUp();
    if (!catchUp || ended() || missed().length === 0) return "";
    const count = props.connection.talk.unread();
    return sentences(
      ...catchUp.changes,
      planNote(),
      catchUp.latest,
      count > 0 && m.newChat({ count }),
    );
  });
  const away = createMemo(() => summary() !== "");
  const [step, setStep] = createSignal<ReplayStep | null>(() => (away(), null));
  const frame = createMemo(() => step()?.frame);
  /** Whether the player has finished a turn during this visit. */
  const hasMoved = createMemo<boolean>(
    (before) =>
      before || (props.connection.delivery().phase === "saved" && !isAwaited(props.scene)),
  );
  const planning = createPlanning(props);
  // Every sentence of the log depends on the voice, so it changes only when a name does.
  const voice = createMemo(() => voiceOf(props.scene), {
    equals: (a, b) => JSON.stringify(a) === JSON.stringify(b),
  });
  const rulebook = createMemo(() => props.ui.rulebook);
  const options = createMemo(() => props.scene.options);
  const describe = (entry: Entry): string => describeEntry(rulebook(), entry, voice(), options());
  const playing = createMemo(() => isPlaying(props.scene));
  const active = (): boolean => playing() && !frame() && !props.scene.paused;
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
    if (frame()) toast(m.earlierPosition());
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
        withPlan={wide() && !openedOver}
        wanted={wanted()}
        summary={wide() ? "" : summary()}
      />
    </Deferred>
  );

  return (
    <main class="table-page" tabindex={-1} ref={takeFocus}>
      <h1 class="visually-hidden">{rulebook().title}</h1>
      <StatusLine visit={props}>
        <Show when={!wide()}>
          <PanelButtons scene={props.scene} unread={props.connection.talk.unread()} onOpen={open} />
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
            <Show when={hasNotices(props.scene, away() ? null : planNote())}>
              <Deferred>
                <Notices
                  visit={props}
                  planNote={away() ? null : planNote()}
                  onReadNote={setReadNote}
                />
              </Deferred>
            </Show>
          </div>
          <Recap
            visit={props}
            missed={missed()}
            summary={summary()}
            step={step()}
            describe={describe}
            onStep={setStep}
            onList={() => open("log")}
            onDismiss={() => {
              setReadNote(props.scene.planNote);
              props.connection.missed.dismiss();
            }}
          >
            <Show when={isAwaited(props.scene)}>
              <HintButton visit={props} />
            </Show>
            <Show when={playing() && !isAwaited(props.scene) && !away()}>
              <WaitingTools visit={props} offerPush={!hasMoved()} />
            </Show>
            <NextGame visit={props} />
          </Recap>
          <Show when={hasMoved() && playing()}>
            <div class={{ "table-put-away": isAwaited(props.scene) || away() }}>
              <Optional>
                <Offer scene={props.scene} />
              </Optional>
            </div>
          </Show>
        </div>
        <div class="table-board">
          <Show when={!ended()}>
            <Board
              scene={frame()?.scene ?? props.scene}
              view={frame()?.view ?? props.view}
              log={frame()?.log ?? props.log}
              voice={voice()}
              pending={frame() ? null : pending()}
              active={active()}
              planning={active() ? planning : undefined}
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
              open={wanted() !== null && wanted()?.panel !== "plan"}
              title={rulebook().title}
              tools={<SoundButton />}
              onClose={close}
            >
              <div class="table-sheet">{panel()}</div>
            </Sheet>
            <Sheet open={wanted()?.panel === "plan"} title={m.yourPlan()} onClose={close}>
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
