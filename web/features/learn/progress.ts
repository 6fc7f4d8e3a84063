import { createEffect, createSignal } from "solid-js";
import type { GameTypes } from "../../../shared/game.ts";
import {
  after,
  LEARNER,
  type Lesson,
  opening,
  type Position,
  type Step,
} from "../../games/lesson.ts";

/** Long enough to see a move, and to read the line that tells it. */
const READING_MS = 1800;
const BREATH_MS = 500;

interface Place {
  readonly index: number;
  readonly position: Position;
  /** The replies still to come before the step at `index` begins. */
  readonly replies: NonNullable<Step["replies"]>;
  /** Whether the latest move has only just been made. */
  readonly fresh: boolean;
  /** How many moves the learner has tried that the step does not go on with. */
  readonly strays: number;
}

export interface Progress {
  place(): Place;
  /** `undefined` while the others are moving, and after the last step. */
  step(): Step | undefined;
  /** Goes on from a step that is only read. */
  next(): void;
  /** A move that the step does not go on with is not played, so no choice is a dead end. */
  offer(move: GameTypes["move"]): void;
}

export function createProgress(lesson: Lesson): Progress {
  const [place, setPlace] = createSignal<Place>({
    index: 0,
    position: opening(lesson),
    replies: [],
    fresh: false,
    strays: 0,
  });
  const step = (): Step | undefined =>
    place().replies.length > 0 ? undefined : lesson.steps.at(place().index);

  function advance(position: Position): void {
    setPlace({
      index: place().index + 1,
      position,
      replies: step()?.replies ?? [],
      fresh: position !== place().position,
      strays: 0,
    });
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
      now.fresh ? READING_MS : BREATH_MS,
    );
    return () => clearTimeout(timer);
  });

  return {
    place,
    step,
    next: () => step() && advance(place().position),
    offer(move) {
      const text = lesson.game.print(move);
      if (step()?.moves?.includes(text)) advance(after(lesson, place().position, LEARNER, text));
      else if (step()) setPlace({ ...place(), strays: place().strays + 1 });
    },
  };
}
