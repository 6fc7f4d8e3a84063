import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import type { Game } from "../../../shared/game.ts";
import type { Options } from "../../../shared/games/literature/types.ts";
import { seededRandom } from "../../../shared/random.ts";
import { logOf } from "../../../shared/table/draft.ts";
import { savePlan } from "../../../shared/table/play/plans.ts";
import { submitMove } from "../../../shared/table/play/moves.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { snapshotOf } from "../../../shared/table/views/snapshot.ts";
import { passTurns } from "../../../shared/table/play/turns.ts";
import { game as literature, staged } from "../games/literature/positions.ts";

const HANDS = ["2S 3S 2H", "4S 3H 4H", "5S 6S 5H", "7S 6H 7H"];

/** Four people at a game of Fish with two half-suits, in which seat 0 moves first. */
export function stagedTable(
  options: Partial<Options> = {},
  game: Game = literature,
  hands = HANDS,
) {
  const request = { game: game.id, seats: 4, options, autoStart: true };
  const at = seatedTable(game, request, NO_REST, seededRandom(1), 0);
  at.run((draft) => {
    const { play } = draft.table;
    if (!play) throw new Error("The game has not begun.");
    play.state = staged(hands, [], options).state;
    passTurns(draft, play);
  });
  const see = (seat: number | null) =>
    snapshotOf(at.table, game, logOf(at.moves), seat?.toString() ?? null, 0);
  return {
    at,
    see,
    lines: (seat: number | null) => see(seat).log.map(({ n }) => n),
    move: (seat: number, move: string, seen = at.moves.length) =>
      at.run((draft) => submitMove(draft, `${seat}`, { id: `${at.moves.length}`, move, seen })),
    plan: (seat: number, plan: object | null) =>
      at.run((draft) => savePlan(draft, `${seat}`, plan)),
  };
}
