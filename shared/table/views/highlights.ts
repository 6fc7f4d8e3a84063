import { type Game, sideOf, type Viewer } from "../../game.ts";
import { CALLED_OFF, verdictFor, winnersIn } from "../../outcome.ts";
import type { Highlights } from "../../protocol/highlights.ts";
import { ok, refuse, type Result } from "../../refusal.ts";
import type { Log } from "../draft.ts";
import * as m from "../messages.ts";
import { voiceAt } from "../names.ts";
import type { TableState } from "../state.ts";
import { replayed } from "./history.ts";

/** What decided a finished game, and how each seat played. It costs one replay, and no search. */
export function highlightsOf(
  table: TableState,
  game: Game,
  log: Log,
  you: Viewer,
): Result<Highlights> {
  const { play, options } = table;
  const outcome = play?.outcome;
  if (!play || !outcome) return refuse("not-over", m.noHighlightsYet);
  const voice = voiceAt(table, you);
  const { names } = voice;
  if (!game.highlights) return ok({ moments: [], figures: names.map(() => []) });

  const { states, moves } = replayed(table, play, game, log);
  const scored = moves.map(({ n, seat, event }) => ({
    n,
    seat,
    event,
    scores: game.scores(states[n + 1]),
  }));
  // A resigner wins nothing, but their seat's score and moves are still their team's.
  const sides = winnersIn(outcome)
    .filter((seat) => verdictFor(outcome, game, seat) === "won")
    .map((seat) => sideOf(game, seat));
  const victors = [...names.keys()].filter((seat) => sides.includes(sideOf(game, seat)));
  const found = game.highlights({ options, moves: scored, victors }, voice);
  // Nothing decided a game that was called off.
  return ok(play.ending?.reason === CALLED_OFF ? { ...found, moments: [] } : found);
}
