import { createEffect, createSignal, untrack } from "solid-js";
import type { GameTypes } from "../../../shared/game.ts";
import {
  after,
  LEARNER,
  type Lesson,
  type Position,
  resume,
  type Step,
} from "../../games/lesson.ts";
import { createStored } from "../../ui/stored.ts";

/** Long enough to see a move, and to read the line that tells it. */
const READING_MS = 1800;
const BREATH_MS = 500;

interface Place {
  /** The steps done so far, as `resume` takes them. */
  readonly taken: readonly string[];
  readonly position: Position;
  /** The replies still to come before the next step begins. */
  readonly replies: NonNullable<Step["replies"]>;
  /** Whether the latest move has only just been made. */
  readonly fresh: boolean;
  /** How many moves and plans the learner has tried that the step does not go on with. */
  readonly strays: number;
}

export interface Progress {
  place(): Place;
  /** `undefined` while the others are moving, and after the last step. */
  step(): Step | undefined;
  finished(): boolean;
  restart(): void;
  /** Leaves the place as it is, but makes the next visit begin afresh. */
  forget(): void;
  /** Goes on from a step that is only read. */
  next(): void;
  /** A move that the step does not go on with is not played, so no choice is a dead end. */
  offer(move: GameTypes["move"]): void;
  /** Likewise for a plan. Says whether it was taken. */
  queue(plan: GameTypes["plan"] | null): boolean;
}

/** This device keeps the learner's place under `name`, so a reload goes on from it. */
export function createProgress(lesson: Lesson, name = lesson.game.id): Progress {
  const [stored, store] = createStored(() => `device:lesson:${name}`);
  function placeAfter(steps: string | null): Place {
    return { ...resume(lesson, steps?.split(",") ?? []), replies: [], fresh: false, strays: 0 };
  }
  const [place, setPlace] = createSignal(placeAfter(untrack(stored)));
  const step = (): Step | undefined =>
    place().replies.length > 0 ? undefined : lesson.steps.at(place().taken.length);

  function advance(text: string, position: Position): void {
    const taken = [...place().taken, text];
    store(taken.join(","));
    setPlace({
      taken,
      position,
      replies: step()?.replies ?? [],
      fresh: position.log !== place().position.log,
      strays: 0,
    });
  }

  function stray(): void {
    if (step()) setPlace({ ...place(), strays: place().strays + 1 });
  }

  createEffect(place, (now) => {
    if (now.replies.length === 0) return undefined;
    const [[seat, move], ...replies] = now.replies;
    const timer = setTimeout(
      () =>
        setPlace({
          ...now,
          replies,
          fresh: true,
          position: after(lesson, now.position, seat, move),
        }),
      now.fresh || now.position.plan ? READING_MS : BREATH_MS,
    );
    return () => clearTimeout(timer);
  });

  return {
    place,
    step,
    finished: () => place().taken.length === lesson.steps.length,
    restart() {
      store(null);
      setPlace(placeAfter(null));
    },
    forget: () => store(null),
    next: () => step() && advance("", place().position),
    offer(move) {
      const text = lesson.game.print(move);
      if (step()?.moves?.includes(text))
        advance(text, after(lesson, place().position, LEARNER, text));
      else stray();
    },
    queue(plan) {
      const task = step()?.queue;
      const fits = !!task && !!plan && task.fits(plan);
      if (fits) advance("", { ...place().position, plan: task.plan });
      else stray();
      return fits;
    },
  };
}
