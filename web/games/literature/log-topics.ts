import { halfSuitOf, halfSuitsIn } from "../../../shared/games/literature/cards.ts";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { LogTopics } from "../game-ui.ts";
import { halfSuitTitle } from "./card.tsx";
import * as m from "./messages.ts";

export const logTopics: LogTopics<Literature> = {
  get label() {
    return m.halfSuit();
  },
  all: ({ deck }) => halfSuitsIn(deck).map((half) => ({ id: half, name: halfSuitTitle(half) })),
  of({ event }, { deck }) {
    if (event.kind === "pass") return null;
    return event.kind === "ask" ? halfSuitOf(deck, event.card) : event.half;
  },
  involved({ seat, event }) {
    if (event.kind === "claim") return [seat, ...event.truth];
    return [seat, event.kind === "ask" ? event.of : event.to];
  },
};
