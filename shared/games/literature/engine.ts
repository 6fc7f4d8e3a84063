import { type Engine, extend } from "../../game.ts";
import { apply, scoreOf } from "./play.ts";
import { rulebook } from "./rulebook.ts";
import { begin, deal } from "./setup.ts";
import { teamOf } from "./teams.ts";
import type { Literature, State } from "./types.ts";
import { view } from "./view.ts";

export const engine: Engine<Literature> = extend(rulebook, {
  rulesVersion: 1,
  deal,
  begin,
  apply,
  waitingOn: ({ turn }: State) => (turn === null ? [] : [turn]),
  scores: (state: State) => state.hands.map((_, seat) => scoreOf(state, teamOf(seat))),
  position: ({ hands }: State) => ({ hands }),
  view,
  secretHands: true,
});
