import type { Engine, GameTypes, Happening, Seat } from "../../shared/game.ts";
import type { Taps } from "./game-ui.ts";
import type { Tap } from "./taps.ts";

/** The learner's seat in every lesson. */
export const LEARNER: Seat = 0;

/** A plan that the learner queues on the board, off turn. */
interface PlanTask<T extends GameTypes = GameTypes> {
  /** What the board shows once it is queued. */
  readonly plan: T["plan"];
  /** The controls that queue it, in order. */
  readonly taps: readonly Tap[];
  /** Whether a plan that the board saves is the one asked for. */
  fits(plan: T["plan"]): boolean;
}

/** One thing that the coach says, and what follows it. Moves are in the game's notation. */
export interface Step<T extends GameTypes = GameTypes> {
  /** Steps with the same topic are one stretch of the progress bar. */
  readonly topic: () => string;
  readonly say: () => string;
  /** The moves that go on with the lesson. The first is pointed at. */
  readonly moves?: readonly string[];
  /** In place of moves. With neither, the step is only read. */
  readonly queue?: PlanTask<T>;
  /** A kind word for any other move or plan. */
  readonly otherwise?: () => string;
  /** The pointer waits until the learner has had a guess, or asks for it. */
  readonly riddle?: true;
  /** What happens next. A move of the learner's here is their plan playing, which uses it up. */
  readonly replies?: readonly (readonly [Seat, string])[];
}

/** A short game under the usual options, in which everyone but the learner follows a script. */
export interface Lesson<T extends GameTypes = GameTypes> extends Taps<T> {
  readonly game: Engine<T>;
  readonly options: T["options"];
  readonly names: readonly string[];
  readonly start: T["start"];
  /** Moves made before the learner sits down, which they are shown as a list. */
  readonly prelude?: readonly (readonly [Seat, string])[];
  readonly steps: readonly Step<T>[];
  /** For the last page: what a real game adds, or why the answer is right. */
  readonly parting: readonly (() => string)[];
  /** The steps of a proof, which follow the parting lines. Their wording is fetched only then. */
  proof?(): Promise<string[]>;
}

export interface Position {
  readonly state: GameTypes["state"];
  readonly log: readonly Happening[];
  readonly plan: GameTypes["plan"] | null;
}

export function opening(lesson: Lesson): Position {
  const { game, names, options, start, prelude = [] } = lesson;
  const begun = game.begin(names.length, options, start);
  if (!begun.ok) throw new Error(`The lesson cannot begin. ${begun.message}`);
  let position: Position = { state: begun.value, log: [], plan: null };
  for (const [seat, move] of prelude) position = after(lesson, position, seat, move);
  return position;
}

export function moveOf({ game, options }: Lesson, text: string): GameTypes["move"] {
  const parsed = game.parse(text, options);
  if (!parsed.ok) throw new Error(`The lesson misspells ${text}. ${parsed.message}`);
  return parsed.value;
}

export function after(
  lesson: Lesson,
  { state, log, plan }: Position,
  seat: Seat,
  text: string,
): Position {
  const applied = lesson.game.apply(state, seat, moveOf(lesson, text));
  if (!applied.ok) throw new Error(`The lesson cannot play ${text}. ${applied.message}`);
  const { event } = applied.value;
  return {
    state: applied.value.state,
    log: [...log, { n: log.length, seat, event }],
    plan: seat === LEARNER ? null : plan,
  };
}

/**
 * Where a learner stands who has taken these steps, each as its move, or "" if it has none. It
 * stops at the first that this lesson does not have.
 */
export function resume(
  lesson: Lesson,
  taken: readonly string[],
): { taken: readonly string[]; position: Position } {
  let position = opening(lesson);
  for (const [index, text] of taken.entries()) {
    const step = lesson.steps.at(index);
    if (!step || !(step.moves ?? [""]).includes(text))
      return { taken: taken.slice(0, index), position };
    if (text) position = after(lesson, position, LEARNER, text);
    if (step.queue) position = { ...position, plan: step.queue.plan };
    for (const [seat, reply] of step.replies ?? []) position = after(lesson, position, seat, reply);
  }
  return { taken, position };
}
