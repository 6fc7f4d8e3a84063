import { sightOf } from "../../self-play.ts";
import { makeMove } from "./moves.ts";
import { movesSince, type Draft } from "../draft.ts";
import { personIn, turnOf, type Play } from "../state.ts";
import { botsThatMayMove } from "./turns.ts";

/** Lets one bot move, so that people can follow the game and never queue behind a run of them. */
export function moveOneBot(draft: Draft, play: Play): void {
  const { table, game, random } = draft;
  const log = movesSince(draft, 0).map(({ n, seat, event }) => ({ n, seat, event }));
  play.botsAt = null;
  for (const { seat, level } of botsThatMayMove(draft, play)) {
    const move = game.bot(level, sightOf(game, play.state, seat, log), random);
    const turn = turnOf(table, seat);
    if (!move && !turn) continue;
    const by = turn?.missed ? "timeout" : personIn(table, seat) ? "stand-in" : null;
    if (!move || makeMove(draft, play, { seat, move, id: null, by }))
      throw new Error("A bot found no legal move.");
    return;
  }
}
