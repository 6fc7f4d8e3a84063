import { AVATARS } from "../../../shared/avatars.ts";
import type { Scene, SeatInfo } from "../../../shared/protocol/snapshot.ts";
import { soloScene } from "../../games/no-table.ts";
import "./tutorial.css";
import { createEffect, createMemo, createSignal, type Element, For, Show, untrack } from "solid-js";
import type { Voice } from "../../../shared/voice.ts";
import type { BoardProps, GameUi } from "../../games/game-ui.ts";
import { rich } from "../../ui/rich.tsx";
import { SoundButton } from "../../ui/sound/sound-button.tsx";
import { createTitle, takeFocus } from "../shell/title.ts";
import { LEARNER, type Lesson, moveOf, type Step, type Position } from "../../games/lesson.ts";
import { Pointer } from "../../games/pointer.tsx";
import type { Progress } from "./progress.ts";
import type { Tap } from "../../games/taps.ts";
import * as m from "./messages.ts";

interface TutorialProps {
  readonly ui: GameUi;
  readonly lesson: Lesson;
  readonly progress: Progress;
  /** Where skipping leads. */
  readonly exit: string;
  /** In place of "Skip". */
  readonly exitLabel?: string;
  /** More controls for the header. */
  readonly children?: Element;
}

/** A lesson on the game's own board, with a coach above it. */
export function Tutorial(props: TutorialProps): Element {
  const lesson = untrack(() => props.lesson);
  const { game, steps, options } = lesson;
  const voice: Voice = { names: lesson.names, you: LEARNER };
  const topics = [...new Set(steps.map(({ topic }) => topic))];
  const { place, step, next, offer, queue } = untrack(() => props.progress);

  const index = createMemo(() => place().taken.length);
  const position = createMemo(() => place().position);
  const scene = createMemo(() => sceneOf(lesson, position()));
  const log = createMemo(() => position().log.map((happening) => ({ ...happening, at: 0 })));
  const topic = (): Step["topic"] => steps[step() ? index() : index() - 1].topic;
  const part = (): number => topics.indexOf(topic()) + 1;
  const isLast = (): boolean => index() === steps.length - 1;
  const [shown, setShown] = createSignal(() => (index(), false));
  const guessing = (): boolean => !!step()?.riddle && !shown() && place().strays === 0;

  const taps = createMemo((): Tap[] => {
    const now = step();
    if (!now || guessing()) return [];
    if (now.queue) return [...now.queue.taps];
    if (!now.moves) return [{ key: "next" }];
    return lesson.taps(moveOf(lesson, now.moves[0]), voice, options);
  });

  const planning: BoardProps["planning"] = {
    save: (plan) => Promise.resolve(queue(plan)),
    advice: () => null,
  };

  function words(): string {
    const now = step();
    if (now && place().strays > 0) return (now.otherwise ?? m.stray)();
    if (now) return now.say();
    const last = position().log.at(-1);
    return last && place().fresh ? game.describe(last, voice, options) : m.watch();
  }

  // The Next button goes once it is pressed, and would take the keyboard's place with it.
  let main: HTMLElement | undefined;
  createEffect(step, () => main && takeFocus(main));
  createTitle(() => m.title({ game: game.title }));

  return (
    <main class="tutorial" tabindex={-1} ref={(element) => (main = element)}>
      <header class="tutorial-head">
        <h1>
          {rich(m.heading({ game: game.title, topic: topic()() }), {
            game: (lead) => <span>{lead}</span>,
          })}
        </h1>
        <Show when={topics.length > 1}>
          <div
            class="tutorial-progress"
            role="progressbar"
            aria-label={m.lesson()}
            aria-valuemin={1}
            aria-valuemax={topics.length}
            aria-valuenow={part()}
            aria-valuetext={m.part({ part: part(), parts: topics.length })}
          >
            <For each={topics}>{(_, at) => <i class={{ met: at() < part() }} />}</For>
          </div>
        </Show>
        {props.children}
        <SoundButton />
        <a class="button quiet" href={props.exit}>
          {props.exitLabel ?? m.skip()}
        </a>
      </header>
      <section class="tutorial-coach" aria-label={m.coach()}>
        <img src="/icons/logo.svg" alt="" width="56" height="56" />
        <div class={["tutorial-bubble", { stray: place().strays > 0, watching: !step() }]}>
          <p role="status">{words()}</p>
          <Show when={step() && !step()?.moves && !step()?.queue}>
            <button type="button" class="button primary" data-tap="next" onClick={next}>
              {isLast() ? m.finish() : m.next()}
            </button>
          </Show>
          <Show when={guessing()}>
            <button type="button" class="button" onClick={() => setShown(true)}>
              {m.showMe()}
            </button>
          </Show>
        </div>
      </section>
      <div class="tutorial-board">
        <props.ui.Board
          scene={scene()}
          view={game.view(position().state, LEARNER)}
          log={log()}
          voice={voice}
          pending={null}
          active={scene().status === "playing"}
          planning={step()?.queue || position().plan ? planning : undefined}
          onMove={offer}
        />
      </div>
      <Pointer taps={taps()} within=".tutorial" />
    </main>
  );
}

/** A lesson's position as the table that a board expects. No server knows of it. */
function sceneOf({ game, names, options }: Lesson, { state, log, plan }: Position): Scene {
  const seats = names.map((name, seat): SeatInfo => ({
    kind: "bot",
    name,
    label: name,
    avatar: AVATARS[seat],
    level: "easy",
  }));
  return soloScene(game, { you: LEARNER, state, log }, { options, seats, plan });
}
