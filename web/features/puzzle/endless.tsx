import { createMemo, type Element } from "solid-js";
import { LEVELS, randomDeduction } from "../../../shared/games/literature/puzzles/deduction.ts";
import { seededRandom } from "../../../shared/random.ts";
import * as m from "./deduction.messages.ts";
import { DeductionScreen } from "./deduction.tsx";
import { showNext } from "./frame.tsx";
import { createKept } from "./kept.ts";

const UNANSWERED = -1;

interface Round {
  readonly seed: number;
  readonly level: number;
  readonly answer: number;
}

function newRound(level: number): Round {
  return { seed: crypto.getRandomValues(new Uint32Array(1))[0], level, answer: UNANSWERED };
}

/** One deduction after another, at a level that follows the answers. */
export function EndlessDeductions(): Element {
  const [kept, keep] = createKept("device:deduction", ["seed", "level", "answer"]);
  const first = newRound(1);
  const round = (): Round => kept() ?? first;
  const seed = createMemo(() => round().seed);
  const level = createMemo(() => Math.min(Math.max(round().level, 1), LEVELS.length));
  const puzzle = createMemo(() => randomDeduction(level(), seededRandom(seed())));

  function next(): void {
    keep(newRound(level() + (round().answer === puzzle().holder ? 1 : -1)));
    showNext("question");
  }

  return (
    <DeductionScreen
      title={m.practiceTitle()}
      caption={m.practiceCaption()}
      note={m.practiceNote()}
      puzzle={puzzle()}
      answer={round().answer === UNANSWERED ? null : round().answer}
      onAnswer={(answer) => keep({ ...round(), answer })}
    >
      <div class="button-row">
        <button type="button" class="button primary" onClick={next}>
          {m.next()}
        </button>
        <a class="button" href="/puzzle">
          {m.daily()}
        </a>
        <a class="button" href="/practice">
          {m.allPractice()}
        </a>
      </div>
    </DeductionScreen>
  );
}
