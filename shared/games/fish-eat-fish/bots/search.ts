import type { Seat } from "../../../game.ts";
import type { Pair } from "../cards.ts";
import { afterCards, expected, type Matrix, matrixOf, mixesOf } from "./contest.ts";
import type { Mix } from "./equilibrium.ts";
import { type Chances, judge, type Network } from "./network.ts";
import { afterMove, freeIn, ownerOf, type Path, pathsOf, type Position } from "./position.ts";

/** A move, and what is expected to come of it. */
export interface Line {
  readonly path: Path;
  readonly chances: Chances;
  readonly contest: { readonly matrix: Matrix; readonly mixes: Pair<Mix> } | null;
}

/** A step is the work of judging one position. A contest's matrix takes about this many. */
const CONTEST_STEPS = 8;
/** With fewer steps than this, a position is judged as it stands. */
const LEAST_STEPS = 30;
/** How many moves are followed up, at most, and how far behind the best they may seem. */
const BREADTH = 4;
const MARGIN = 0.06;

/**
 * The best move for `seat`. Every move is judged at a glance, and the steps left over are shared
 * among the few that look best, so the search goes deepest where there is least choice. A slide
 * must promise `impatience` more than an attack to be preferred.
 */
export function bestLine(
  network: Network,
  position: Position,
  seat: Seat,
  steps: number,
  impatience = 0,
): Line {
  const lines = pathsOf(position, seat).map((path) => glance(network, position, path));
  const left = lines.reduce((rest, { contest }) => rest - (contest ? CONTEST_STEPS : 1), steps);
  const free = freeIn(position);
  const appeal = ({ path, chances }: Line): number =>
    chances[seat] - (free & (1 << path.to) ? impatience : 0);
  const better = (a: Line, b: Line): Line => (appeal(b) > appeal(a) ? b : a);
  const best = lines.reduce(better);
  if (left < LEAST_STEPS) return best;

  const hopefuls = lines
    .filter((line) => appeal(line) >= appeal(best) - MARGIN)
    .toSorted((a, b) => appeal(b) - appeal(a))
    .slice(0, Math.min(BREADTH, Math.floor(left / LEAST_STEPS)));
  return hopefuls
    .map((line) => followUp(network, position, line, left / hopefuls.length))
    .reduce(better);
}

/** A contest's matrix, with the position after each pair of cards searched. */
export function searchedMatrix(
  network: Network,
  position: Position,
  path: Path,
  steps: number,
): Matrix {
  const matrix = matrixOf(network, position, path);
  const [attacks, defences] = matrix.cards;
  const each = steps / (attacks.length * defences.length);
  const cells = attacks.map((attack) =>
    defences.map((defence) => search(network, afterCards(position, path, [attack, defence]), each)),
  );
  return { ...matrix, cells };
}

export function glance(network: Network, position: Position, path: Path): Line {
  if (ownerOf(position, path.to) < 0) {
    return { path, chances: judge(network, afterMove(position, path)), contest: null };
  }
  const matrix = matrixOf(network, position, path);
  const mixes = mixesOf(matrix);
  const chances = expected(mixes, (row, column) => matrix.cells[row][column]);
  return { path, chances, contest: { matrix, mixes } };
}

function search(network: Network, position: Position, steps: number): Chances {
  if (position.turn === null || steps < LEAST_STEPS) return judge(network, position);
  return bestLine(network, position, position.turn, steps).chances;
}

/** After an attack, each pair of cards gets steps in proportion to how often it would be played. */
function followUp(network: Network, position: Position, line: Line, steps: number): Line {
  const { path, contest } = line;
  if (!contest) return { ...line, chances: search(network, afterMove(position, path), steps) };
  const [attacks, defences] = contest.matrix.cards;
  const chances = expected(contest.mixes, (row, column, likelihood) =>
    search(
      network,
      afterCards(position, path, [attacks[row], defences[column]]),
      steps * likelihood,
    ),
  );
  return { ...line, chances };
}
