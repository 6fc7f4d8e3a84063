import type { Seat, Sight } from "../game.ts";
import { makeMove } from "./play.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { entryOf } from "./snapshot.ts";
import type { Play } from "./table.ts";

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
export function moveOneBot(sitting: Sitting, play: Play): void {
  play.botsAt = null;
  for (const { seat } of play.turns) {
    const occupant = sitting.table.seats[seat];
    if (occupant.kind !== "bot") continue;
    const move = sitting.game.bot(occupant.level, sightOf(sitting, play, seat), sitting.random);
    const refusal = move && makeMove(sitting, play, seat, move, null);
    if (!move || refusal) throw new Error("A bot found no legal move.");
    return;
  }
}

function sightOf(sitting: Sitting, play: Play, seat: Seat): Sight {
  return {
    seat,
    view: sitting.game.view(play.state, seat),
    log: movesSince(sitting, 0).map(entryOf),
  };
}
