import { extend, type GameWithPlans, type Happening } from "../../game.ts";
import { chooseMove } from "./bots/index.ts";
import { halfSuitOf } from "./cards.ts";
import { changes, mayBeOutOfTurn } from "./history/catch-up.ts";
import { engine } from "./engine.ts";
import { highlights } from "./history/highlights.ts";
import { forced } from "./legal.ts";
import { oddsTable } from "./odds/index.ts";
import * as m from "./outdated.messages.ts";
import { describeAlerts, describeDropped, follow, forecast, standing } from "./plans/follow.ts";
import { objectionToPlan } from "./plans/objection.ts";
import { chances, suggest } from "./plans/suggest.ts";
import { turningPoints } from "./history/review.ts";
import { optionsSchema, planSchema, startSchema } from "./schemas.ts";
import { terms } from "./terms.ts";
import type { Literature, Move, Options } from "./types.ts";
import { halfSuitName, summons } from "./words.ts";

/** Claims are made while play goes on, so only what touches their own half-suit holds them up. */
function outdates({ event }: Happening<Literature>, move: Move, { deck }: Options): string | null {
  const movedOn = m.movedOn();
  if (move.kind === "pass") return movedOn;
  const half = move.kind === "claim" ? move.half : halfSuitOf(deck, move.card);
  if (event.kind === "claim") {
    return event.half === half ? m.justClaimed({ half: halfSuitName(half) }) : null;
  }
  if (move.kind === "ask") return movedOn;
  if (event.kind === "pass" || halfSuitOf(deck, event.card) !== half) return null;
  return m.askedAgain({ half: halfSuitName(half) });
}

export const literature: GameWithPlans<Literature> = extend(engine, {
  ...terms,
  stateVersion: 1,
  optionsSchema,
  startSchema,
  allowsInterjections: ({ claims }: Options) => claims === "any-time",
  outdates,
  summons,
  changes,
  mayBeOutOfTurn,
  forced,
  keepsTurn: () => true,
  plans: {
    schema: planSchema,
    objection: objectionToPlan,
    follow,
    describeDropped,
    standing,
    forecast,
    describeAlerts,
    suggest,
    chances,
  },
  odds: oddsTable,
  turningPoints,
  highlights,
  bot: chooseMove,
});
