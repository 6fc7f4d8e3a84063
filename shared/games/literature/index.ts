import type { Game, Happening } from "../../game.ts";
import { chooseMove } from "./bots/index.ts";
import { halfSuitOf } from "./cards.ts";
import { forced } from "./forced.ts";
import { oddsTable } from "./odds/index.ts";
import { follow } from "./plans/follow.ts";
import { objectionToPlan } from "./plans/objection.ts";
import { standing } from "./plans/standing.ts";
import { suggest } from "./plans/suggest.ts";
import { apply, scoreOf } from "./play.ts";
import { turningPoints } from "./review.ts";
import { rulebook } from "./rulebook.ts";
import { optionsSchema, planSchema, startSchema } from "./schemas.ts";
import { begin, deal } from "./setup.ts";
import { teamOf } from "./teams.ts";
import type { Literature, Move, Options } from "./types.ts";
import { view } from "./view.ts";
import { halfSuitName, summons } from "./words.ts";

/** Claims are made while play goes on, so only what touches their own half-suit holds them up. */
function outdates({ event }: Happening<Literature>, move: Move, { deck }: Options): string | null {
  const movedOn = "The game has moved on. Look at the table again before you choose.";
  if (move.kind === "pass") return movedOn;
  const half = move.kind === "claim" ? move.half : halfSuitOf(deck, move.card);
  if (event.kind === "claim") {
    return event.half === half
      ? `The ${halfSuitName(half)} have just been claimed. This cost you nothing.`
      : null;
  }
  if (move.kind === "ask") return movedOn;
  if (event.kind === "pass" || halfSuitOf(deck, event.card) !== half) return null;
  return `There has been another ask in the ${halfSuitName(half)}. Check your claim; this cost you nothing.`;
}

export const literature: Game<Literature> = {
  ...rulebook,
  rulesVersion: 1,
  stateVersion: 1,
  optionsSchema,
  startSchema,
  deal,
  begin,
  apply,
  waitingOn: ({ turn }) => (turn === null ? [] : [turn]),
  allowsInterjections: ({ claims }) => claims === "any-time",
  scores: (state) => state.hands.map((_, seat) => scoreOf(state, teamOf(seat))),
  position: ({ hands }) => ({ hands }),
  view,
  outdates,
  summons,
  forced,
  keepsTurn: () => true,
  plans: { schema: planSchema, objection: objectionToPlan, follow, standing, suggest },
  odds: oddsTable,
  secretHands: true,
  turningPoints,
  bot: chooseMove,
};
