import type { Seat } from "../../../game.ts";
import { CARDS, type Outcome, outcomeOf, type Pair } from "../cards.ts";
import { equilibrium, type Mix } from "./equilibrium.ts";
import { featureOfCard, featuresOf } from "./features.ts";
import {
  blankInputs,
  type Chances,
  chancesFrom,
  inputsFrom,
  inputsOf,
  judge,
  type Network,
} from "./network.ts";
import { afterDiscard, afterOutcome, ownerOf, type Path, type Position } from "./position.ts";

/** A contest as a game of its own: the attacker picks a row, and the defender a column. */
export interface Matrix {
  readonly seats: Pair<Seat>;
  /** The different cards that each side holds. */
  readonly cards: Pair<readonly number[]>;
  readonly cells: readonly (readonly Chances[])[];
}

const CARD_INDEXES = [...CARDS.keys()];
/** From this lead in size on, numbers no longer matter. */
const DECISIVE = 6;
/** By the attacker's lead in size, then by each side's card. */
const OUTCOMES = Array.from({ length: 2 * DECISIVE + 1 }, (_, size) =>
  CARDS.map((attack) => CARDS.map((defence) => outcomeOf([attack, defence], [size, DECISIVE]))),
);

function outcomesOf({ sizes }: Position, { from, to }: Path): Outcome[][] {
  return OUTCOMES[DECISIVE + Math.max(-DECISIVE, Math.min(DECISIVE, sizes[from] - sizes[to]))];
}

export function afterCards(
  position: Position,
  path: Path,
  [attack, defence]: Pair<number>,
): Position {
  const settled = afterOutcome(position, path, outcomesOf(position, path)[attack][defence]);
  const spent = afterDiscard(settled, ownerOf(position, path.from), attack);
  return afterDiscard(spent, ownerOf(position, path.to), defence);
}

/**
 * Judges the position after each pair of cards. There are at most four boards, and a card only
 * takes its own share out of the network's inputs, so most of the work is shared.
 */
export function matrixOf(network: Network, position: Position, path: Path): Matrix {
  const { hands } = position;
  const seats: Pair<Seat> = [ownerOf(position, path.from), ownerOf(position, path.to)];
  const [attacks, defences] = seats.map((seat) =>
    CARD_INDEXES.filter((card) => hands[seat][card] > 0),
  );
  const shareOf = (seat: Seat, card: number): number[] =>
    inputsFrom(network, hands.length, seat, featureOfCard(hands[seat], card));
  const defenceShares = defences.map((card) => shareOf(seats[1], card));
  const outcomes = outcomesOf(position, path);
  const boards = new Map<Outcome, Board>();
  const inputs = blankInputs(hands.length);

  const cells = attacks.map((attack) => {
    const attackShare = shareOf(seats[0], attack);
    return defences.map((defence, column) => {
      const outcome = outcomes[attack][defence];
      let board = boards.get(outcome);
      if (!board)
        boards.set(outcome, (board = boardOf(network, afterOutcome(position, path, outcome))));
      if (board.over) return board.result;
      const defenceShare = defenceShares[column];
      for (let at = 0; at < inputs.length; at++) {
        inputs[at] = board.inputs[at] - attackShare[at] - defenceShare[at];
      }
      return chancesFrom(network, inputs);
    });
  });
  return { seats, cards: [attacks, defences], cells };
}

type Board =
  | { readonly over: true; readonly result: Chances }
  | { readonly over: false; readonly inputs: readonly number[] };

function boardOf(network: Network, position: Position): Board {
  if (position.turn === null) return { over: true, result: judge(network, position) };
  return { over: false, inputs: inputsOf(network, featuresOf(position)) };
}

/** With more than two players a contest is not zero-sum, so each side plays for its lead over the other. */
export function gainsOf({ seats, cells }: Matrix): number[][] {
  return cells.map((row) => row.map((chances) => chances[seats[0]] - chances[seats[1]]));
}

export function mixesOf(matrix: Matrix): Pair<Mix> {
  return equilibrium(gainsOf(matrix));
}

/** The mean of `valueAt` over the cells, when the sides play these mixes. */
export function expected(
  [rows, columns]: Pair<Mix>,
  valueAt: (row: number, column: number, likelihood: number) => Chances,
): Chances {
  const mean: number[] = [];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < columns.length; column++) {
      const likelihood = rows[row] * columns[column];
      if (likelihood === 0) continue;
      const chances = valueAt(row, column, likelihood);
      for (let seat = 0; seat < chances.length; seat++) {
        mean[seat] = (mean[seat] ?? 0) + likelihood * chances[seat];
      }
    }
  }
  return mean;
}
