import "./deduction.css";
import { type Element, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import { type Deduction, LEVELS } from "../../../shared/games/literature/puzzles/deduction.ts";
import { movesCited } from "../../../shared/games/literature/puzzles/solution.ts";
import { puzzleVoice, question } from "../../../shared/games/literature/puzzles/words.ts";
import { holding } from "../../../shared/games/literature/words.ts";
import { CardFace } from "../../games/literature/card.tsx";
import { Evidence, Solution } from "../../games/literature/puzzle/evidence.tsx";
import { Suspects } from "../../games/literature/puzzle/suspects.tsx";
import { PuzzleFrame, showNext, Verdict } from "./frame.tsx";

interface DeductionScreenProps {
  readonly title: string;
  readonly caption: string;
  /** What hangs on the answer. */
  readonly note: string;
  readonly puzzle: Deduction;
  readonly answer: Seat | null;
  /** What is offered along with the verdict. */
  readonly children: Element;
  onAnswer(seat: Seat): void;
}

export function DeductionScreen(props: DeductionScreenProps): Element {
  const answered = (): boolean => props.answer !== null;
  function answer(seat: Seat): void {
    props.onAnswer(seat);
    showNext("verdict");
  }
  return (
    <PuzzleFrame
      title={props.title}
      caption={props.caption}
      question={question(props.puzzle)}
      picture={<CardFace card={props.puzzle.card} full />}
      difficulty={{ level: props.puzzle.level, of: LEVELS.length }}
    >
      <div class={["deduction", { answered: answered() }]}>
        <Show when={answered()}>
          <div class="flow deduction-outcome">
            <Verdict
              right={props.answer === props.puzzle.holder}
              answer={holding(puzzleVoice(), props.puzzle.holder, [props.puzzle.card])}
            >
              {props.children}
            </Verdict>
            <Solution steps={props.puzzle.solution} />
          </div>
        </Show>
        <Evidence
          position={props.puzzle}
          cited={answered() ? movesCited(props.puzzle.solution) : undefined}
        />
        <Show when={!answered() && props.puzzle} keyed>
          {(puzzle) => <Suspects card={puzzle.card} note={props.note} onAnswer={answer} />}
        </Show>
      </div>
    </PuzzleFrame>
  );
}
