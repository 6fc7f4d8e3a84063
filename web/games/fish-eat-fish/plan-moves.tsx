import { createMemo, createSignal, type Element, Show } from "solid-js";
import type { Card } from "../../../shared/games/fish-eat-fish/cards.ts";
import { print } from "../../../shared/games/fish-eat-fish/notation.ts";
import {
  endOfTurn,
  imagine,
  MOST_PLANNED_MOVES,
} from "../../../shared/games/fish-eat-fish/plan.ts";
import type { Circle } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { PlannedMove, View } from "../../../shared/games/fish-eat-fish/types.ts";
import type { Voice } from "../../../shared/voice.ts";
import { Choice } from "../../ui/choice.tsx";
import { circlesIn, type Draft, tapCircle, wholeMove } from "./draft.ts";
import { chartOf } from "./marks.ts";
import { PlanList } from "./plan-list.tsx";
import { Sea } from "./sea.tsx";
import * as m from "./planner.messages.ts";

export interface PlanMovesProps {
  readonly view: View;
  readonly voice: Voice;
  readonly moves: readonly PlannedMove[];
  /** The cards that are spoken for by the defence. */
  readonly defend: readonly Card[];
  onChange(moves: readonly PlannedMove[]): void;
}

/** The planned moves, and a board on which to pick another. */
export function PlanMoves(props: PlanMovesProps): Element {
  const [ahead, setAhead] = createSignal(true);
  const board = createMemo(() => imagine(props.view, ahead() ? props.moves : []));
  const position = createMemo(() => JSON.stringify(board().stacks));
  const untilNextPosition = (): null => (position(), null);
  const [draft, setDraft] = createSignal<Draft>(untilNextPosition);
  const [whyNot, setWhyNot] = createSignal<string | null>(untilNextPosition);
  const full = (): boolean => props.moves.length >= MOST_PLANNED_MOVES;

  function prompt(): string {
    if (full()) return m.full({ most: MOST_PLANNED_MOVES });
    if (draft()) return m.pickTarget();
    if (props.moves.length === 0) return m.pickFirst();
    return ahead() ? m.pickNext() : m.pickFallback();
  }

  function tap(circle: Circle): void {
    if (full()) return;
    const result = tapCircle(board(), draft(), circle);
    setWhyNot(result.ok ? null : result.message);
    if (!result.ok) return;
    const move = wholeMove(result.value);
    setDraft(move ? null : result.value);
    if (!move || !("to" in move)) return;
    const target = board().stacks[move.to];
    const planned = { move: print(move), ...(target && { target }) };
    const { moves } = props;
    // The sea as it is now is that of the first turn, so a move picked on it belongs to that turn.
    props.onChange(
      ahead() || moves.length === 0
        ? [...moves, planned]
        : moves.toSpliced(endOfTurn(moves, 0), 0, { ...planned, fallback: true }),
    );
  }

  return (
    <section>
      <h3>{m.moves()}</h3>
      <Sea
        label={m.sea()}
        chart={chartOf(board(), undefined, draft(), !full())}
        voice={props.voice}
        picked={circlesIn(draft())}
        onTap={tap}
      />
      <p class={["fef-plan-prompt", whyNot() ? "problem" : "hint"]} aria-live="polite">
        {whyNot() ?? prompt()}
      </p>
      <Show when={props.moves.length > 0}>
        <Choice<boolean>
          label={m.show()}
          choices={[
            { value: true, label: m.ahead() },
            { value: false, label: m.now() },
          ]}
          value={ahead()}
          onChange={setAhead}
        />
      </Show>
      <PlanList {...props} />
      <p class="hint">{m.movesHint()}</p>
    </section>
  );
}
