import { type Engine, extend } from "../../game.ts";
import { waitingOn } from "./legal.ts";
import { apply, scores } from "./play.ts";
import { rulebook } from "./rulebook.ts";
import { begin, deal } from "./setup.ts";
import type { Event, FishEatFish, State } from "./types.ts";
import { view } from "./view.ts";

export const engine: Engine<FishEatFish> = extend(rulebook, {
  rulesVersion: 1,
  deal,
  begin,
  apply,
  waitingOn,
  scores,
  position: ({ stacks, hands }: State) => ({ stacks, hands }),
  view,
  isSealed: ({ kind }: Event) => kind === "commit" || kind === "reveal",
  secretHands: false,
});
