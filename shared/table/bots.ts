import { sightOf } from "../self-play.ts";
import { botsThatMayMove, makeMove } from "./play.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { turnOf, type Play } from "./table.ts";

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
export function moveOneBot(sitting: Sitting, play: Play): void {
  const { table, game, random } = sitting;
  const log = movesSince(sitting, 0).map(({ n, seat, event }) => ({ n, seat, event }));
  play.botsAt = null;
  for (const seat of botsThatMayMove(sitting, play)) {
    const occupant = table.seats[seat];
    const move =
      occupant.kind === "bot" &&
      game.bot(occupant.level, sightOf(game, play.state, seat, log), random);
    if (!move && !turnOf(table, seat)) continue;
    if (!move || makeMove(sitting, play, seat, move, null))
      throw new Error("A bot found no legal move.");
    return;
  }
}
