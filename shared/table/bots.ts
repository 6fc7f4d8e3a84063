import { sightOf } from "../self-play.ts";
import { makeMove } from "./play.ts";
import { movesSince, type Sitting } from "./sitting.ts";
import { personIn, turnOf, type Play } from "./table.ts";
import { botsThatMayMove } from "./turns.ts";

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
export function moveOneBot(sitting: Sitting, play: Play): void {
  const { table, game, random } = sitting;
  const log = movesSince(sitting, 0).map(({ n, seat, event }) => ({ n, seat, event }));
  play.botsAt = null;
  for (const { seat, level } of botsThatMayMove(sitting, play)) {
    const move = game.bot(level, sightOf(game, play.state, seat, log), random);
    const turn = turnOf(table, seat);
    if (!move && !turn) continue;
    const by = turn?.missed ? "timeout" : personIn(table, seat) ? "stand-in" : null;
    if (!move || makeMove(sitting, play, { seat, move, id: null, by }))
      throw new Error("A bot found no legal move.");
    return;
  }
}
