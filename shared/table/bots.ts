import type { Seat, Sight } from "../game.ts";
import type { LoggedMove } from "./log.ts";
import { botsThatMayMove, makeMove } from "./play.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { linesFor } from "./snapshot.ts";
import { turnOf, type Play } from "./table.ts";

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
export function moveOneBot(sitting: Sitting, play: Play): void {
  const { table, game, random } = sitting;
  const moves = movesSince(sitting, 0);
  play.botsAt = null;
  for (const seat of botsThatMayMove(sitting, play)) {
    const occupant = table.seats[seat];
    const move =
      occupant.kind === "bot" &&
      game.bot(occupant.level, sightOf(sitting, play, seat, moves), random);
    if (!move && !turnOf(table, seat)) continue;
    if (!move || makeMove(sitting, play, seat, move, null))
      throw new Error("A bot found no legal move.");
    return;
  }
}

/** What a person in this seat would be sent. */
function sightOf({ game }: Sitting, play: Play, seat: Seat, moves: readonly LoggedMove[]): Sight {
  const view = game.view(play.state, seat);
  return { seat, view, log: linesFor(game, view, moves) };
}
