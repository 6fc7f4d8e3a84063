import { routeOf } from "../../../../shared/games/fish-eat-fish/plans/plan.ts";
import type { Plan, PlannedMove } from "../../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../../shared/games/fish-eat-fish/words.ts";
import type { Voice } from "../../../../shared/voice.ts";
import { withoutMove } from "./queue.ts";
import * as m from "./queue.messages.ts";

/** One thing that a plan does. */
export interface Part {
  readonly words: string;
  /** The plan without it. */
  readonly rest: Plan;
}

export function moveInWords(planned: PlannedMove, index: number, voice: Voice): string {
  const { target, fallback } = planned;
  const route = routeOf(planned);
  if (!route) return "";
  const move = { ...route, link: index === 0 ? "first" : fallback ? "otherwise" : "then" };
  if (route.kind === "slide") return m.slide(move);
  if (!target || target.seat === null) return m.eat(move);
  return m.attack({ ...move, name: voice.names[target.seat] });
}

export function partsOf(plan: Plan, voice: Voice): Part[] {
  const { places = [], moves = [], defend = [] } = plan;
  return [
    ...places.map((at, index) => ({
      words: m.place({ at, index }),
      rest: { ...plan, places: places.toSpliced(index, 1) },
    })),
    ...(plan.place ? [{ words: m.placeRest(), rest: { ...plan, place: undefined } }] : []),
    ...moves.map((planned, index) => {
      const move = moveInWords(planned, index, voice);
      return {
        words: planned.card ? m.armed({ move, card: cardName(planned.card) }) : move,
        rest: { ...plan, moves: withoutMove(moves, index) },
      };
    }),
    ...defend.map((card, index) => ({
      words: m.defend({ card: cardName(card), index }),
      rest: { ...plan, defend: defend.toSpliced(index, 1) },
    })),
  ];
}
