import {
  createEffect,
  createMemo,
  createSignal,
  type Element,
  For,
  getOwner,
  runWithOwner,
  Show,
  untrack,
} from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { type Card, unpack } from "../../../shared/games/fish-eat-fish/cards.ts";
import { slidesLeft, waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { CIRCLES, swimmers } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Contest, FishEatFish, View } from "../../../shared/games/fish-eat-fish/types.ts";
import { countdown, SLIDE_WARNING, verdict } from "../../../shared/games/fish-eat-fish/words.ts";
import type { Result } from "../../../shared/refusal.ts";
import { person } from "../../../shared/voice.ts";
import { soundMoves } from "../../ui/sound/sounds.ts";
import { ConfirmBar } from "../../ui/confirm-bar.tsx";
import type { BoardProps } from "../game-ui.ts";
import { Holding, OpenContest, SettledContest } from "./contest.tsx";
import {
  backToStack,
  carriedOver,
  circlesIn,
  type Draft,
  tapCard,
  tapCircle,
  wholeMove,
} from "./draft.ts";
import { chartOf } from "./marks.ts";
import type { OffTurn } from "./off-turn.tsx";
import { foresee, freshReveal } from "./outlook.ts";
import { Players } from "./players.tsx";
import { promptFor } from "./prompt.ts";
import { Sea } from "./sea.tsx";
import { soundOf } from "./sound.ts";
import * as m from "./messages.ts";
import "./board.css";
import "./short.css";
import "./wide.css";

/** Changes whenever a half-made move must be dropped. The rival's face-down card is no such change. */
function positionKey({ phase, stacks, hands, chosen }: View): string {
  return JSON.stringify([phase.kind, hands, chosen, CIRCLES.map((circle) => stacks[circle])]);
}

/** Whether the viewer is not awaited, and has fish to plan for. */
function canPlan(view: View): boolean {
  const { seat, phase, stacks } = view;
  if (seat === null || waitingOn(view).includes(seat)) return false;
  return phase.kind === "placing" || swimmers(stacks).includes(seat);
}

export function Board(props: BoardProps<FishEatFish>): Element {
  const foreseen = createMemo(() => props.pending && foresee(props.view, props.pending));
  const view = createMemo(() => foreseen()?.view ?? props.view);
  const position = createMemo(() => positionKey(view()));
  const waiting = createMemo(() => !!props.planning && !props.pending && canPlan(props.view));
  const [loaded, setLoaded] = createSignal<OffTurn>();
  const offTurn = (): OffTurn | undefined => (waiting() ? loaded() : undefined);
  const [draft, setDraft] = createSignal<Draft>(
    () => (position(), untrack(() => carriedOver(view(), loaded()?.held()))),
  );
  const [whyNot, setWhyNot] = createSignal<string | null>(() => (position(), null));
  const [opened, setOpened] = createSignal<Seat | null>(null);
  soundMoves(props, soundOf);

  const owner = getOwner();
  let loading: Promise<OffTurn | undefined> | undefined;
  function load(): Promise<OffTurn | undefined> {
    return (loading ??= import("./off-turn.tsx").then(({ createOffTurn }) =>
      setLoaded(runWithOwner(owner, () => createOffTurn(props, waiting))),
    ));
  }
  createEffect(waiting, (now) => void (now && load()));

  const playing = (): boolean => props.scene.status === "playing";
  const chart = createMemo(() =>
    chartOf(view(), foreseen()?.event ?? props.log.at(-1)?.event, draft(), props.active),
  );
  const drawn = createMemo(() => offTurn()?.chart(chart()) ?? chart());
  const fresh = createMemo(() => freshReveal(view(), props.log), {
    equals: (a, b) => a?.n === b?.n,
  });
  const contest = (): Contest | null => {
    const { phase } = view();
    return phase.kind === "contest" ? phase : null;
  };
  const pickedCard = (): Card | null => {
    const move = draft();
    return move?.kind === "card" ? move.card : null;
  };
  const ready = (): boolean => props.active && !props.pending && wholeMove(draft()) !== null;
  const prompt = (): string => {
    if (props.pending) return m.saving();
    return props.active ? promptFor(view(), draft(), props.voice) : "";
  };

  function choose(result: Result<Draft>): void {
    setOpened(null);
    setWhyNot(result.ok || !playing() ? null : result.message);
    if (props.active) setDraft(result.ok ? result.value : backToStack(draft()));
  }

  function confirm(): void {
    const move = wholeMove(draft());
    if (move) props.onMove(move);
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    setDraft(null);
    setWhyNot(null);
    setOpened(null);
    offTurn()?.putDown();
  }

  return (
    <div class="fef-board" onKeyDown={escape}>
      <div class="fef-top">
        <Players
          seats={props.scene.seats}
          view={view()}
          voice={props.voice}
          playing={playing()}
          opened={opened()}
          onOpen={setOpened}
        />
        <For each={view().hands.map(unpack)} keyed={false}>
          {(cards, seat) => (
            <p class="fef-peek" hidden={opened() !== seat}>
              {cards().length === 0 ? (
                m.holdsNothing(person(props.voice, seat))
              ) : (
                <Holding seat={seat} cards={cards()} voice={props.voice} />
              )}
              <Show when={view().banked[seat]}>{(fish) => <>{m.banked({ fish: fish() })}</>}</Show>
            </p>
          )}
        </For>
      </div>
      <Sea
        chart={drawn()}
        voice={props.voice}
        picked={[offTurn()?.held(), ...circlesIn(draft())]}
        note={(circle) => offTurn()?.note(circle)}
        onTap={(circle) =>
          waiting()
            ? void load().then((off) => off?.tap(circle))
            : choose(tapCircle(view(), draft(), circle))
        }
      >
        <Show when={offTurn()} keyed>
          {(off) => <off.Ghosts />}
        </Show>
      </Sea>
      <div class="fef-below" tabindex={-1} ref={keepFocus}>
        <Show when={fresh()} keyed>
          {({ reveal }) => (
            <Show
              when={contest()}
              fallback={<SettledContest reveal={reveal} voice={props.voice} />}
            >
              <p class="fef-note">{m.lastVerdict({ verdict: verdict(reveal, props.voice) })}</p>
            </Show>
          )}
        </Show>
        <Show when={contest()}>
          {(open) => (
            <OpenContest
              contest={open()}
              view={view()}
              voice={props.voice}
              picked={pickedCard()}
              onTap={(card) => choose(tapCard(view(), card))}
            />
          )}
        </Show>
        <Show when={playing() && slidesLeft(view()) <= SLIDE_WARNING && view().slides > 0}>
          <p class="fef-note countdown">{countdown(slidesLeft(view()))}</p>
        </Show>
        <Show
          when={offTurn()}
          keyed
          fallback={
            <ConfirmBar
              prompt={prompt()}
              problem={props.pending ? null : whyNot()}
              active={props.active}
              ready={ready()}
              onConfirm={confirm}
            />
          }
        >
          {(off) => <off.Foot />}
        </Show>
      </div>
    </div>
  );
}

/** Takes the focus when the control inside it that had it is removed, so the keyboard keeps its place. */
function keepFocus(area: HTMLElement): void {
  let last: EventTarget | null = null;
  area.addEventListener("focusin", (event) => (last = event.target));
  new MutationObserver(() => {
    if (!(last instanceof Node) || last.isConnected) return;
    last = null;
    if (document.activeElement === document.body) area.focus({ preventScroll: true });
  }).observe(area, { childList: true, subtree: true });
}
