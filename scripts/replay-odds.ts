import type { Seat } from "../shared/game.ts";
import { findGame } from "../shared/games/index.ts";
import type { Replay } from "../shared/record/replay.ts";
import { namesIn } from "../shared/record/story.ts";
import { ok, refuse, type Result } from "../shared/refusal.ts";
import { sightOf } from "../shared/self-play.ts";

/** For each hidden thing, the chance that each seat holds it. */
export type OddsTable = Record<string, number[]>;

/** What a seat can know at the record's end, or `null` if the game has no odds. */
export function oddsAtEnd({ record, state, steps }: Replay, seat: Seat): Result<OddsTable | null> {
  const game = findGame(record.game);
  if (!game?.odds) return ok(null);
  if (seat >= record.seats) {
    return refuse(
      "bad-seat",
      `--odds names seat ${seat}, but this table's seats are 0 to ${record.seats - 1}.`,
    );
  }
  const log = steps.map((step) => ({ n: step.n, seat: step.seat, event: step.event }));
  return ok(game.odds(sightOf(game, state, seat, log)));
}

/** A line for each card and a column for each seat. */
export function oddsGrid(odds: OddsTable, { record }: Replay, seat: Seat): string[] {
  const names = namesIn(record);
  if (Object.keys(odds).length === 0) return ["There are no odds: no card is still in play."];
  const line = (label: string, cells: string[]): string =>
    label.padEnd(4) + cells.map((cell) => cell.padStart(8)).join("");
  return [
    `Who holds each card, as far as ${names[seat]} can know:`,
    line(
      "",
      names.map((_, column) => `Seat ${column}`),
    ),
    ...Object.entries(odds).map(([card, chances]) => line(card, chances.map(inWords))),
  ];
}

/** Rounding never makes a chance look like a certainty. */
function inWords(chance: number): string {
  if (chance === 0) return "-";
  if (chance === 1) return "held";
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(chance * 100).toFixed(1)}%`;
}
