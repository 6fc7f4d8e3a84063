import type { Happening } from "../../../shared/game.ts";
import { halfSuitOf, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import type { Literature, Options } from "../../../shared/games/literature/types.ts";
import { halfSuitName } from "../../../shared/games/literature/words.ts";
import { capitalised } from "../../../shared/voice.ts";
import type { LogTopics } from "../game-ui.ts";

export const logTopics: LogTopics<Literature> = {
  label: "Half-suit",
  all: ({ deck }) =>
    halfSuitsIn(deck).map((half) => ({ id: half, name: capitalised(halfSuitName(half)) })),
  of({ event }, { deck }) {
    if (event.kind === "pass") return null;
    return event.kind === "ask" ? halfSuitOf(deck, event.card) : event.half;
  },
  involved({ seat, event }) {
    if (event.kind === "claim") return [seat, ...event.truth];
    return [seat, event.kind === "ask" ? event.of : event.to];
  },
};

export function mayBeOutOfTurn({ event }: Happening<Literature>, { claims }: Options): boolean {
  return event.kind === "claim" && claims === "any-time";
}
