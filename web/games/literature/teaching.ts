import { cardsOf, halfSuitOf } from "../../../shared/games/literature/cards.ts";
import { hint } from "../../../shared/games/literature/hint.ts";
import type { Literature, Move, Options } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../shared/games/literature/words.ts";
import { does, subject, type Voice } from "../../../shared/voice.ts";
import { CONFIRM, type Tap } from "../taps.ts";
import type { Teaching } from "../game-ui.ts";
import { spokenName } from "./card.tsx";
import { lesson } from "./lesson.ts";

function taps(move: Move, voice: Voice, { deck }: Options): Tap[] {
  if (move.kind === "pass") return [{ name: voice.names[move.to] }, CONFIRM];
  if (move.kind === "ask") {
    const fold = { name: halfSuitName(halfSuitOf(deck, move.card)) };
    return [fold, { name: spokenName(move.card) }, { name: voice.names[move.of] }, CONFIRM];
  }
  const rows = cardsOf(deck, move.half).map((card, at): Tap => ({
    name: subject(voice, move.holders[at]),
    group: `Who holds the ${spokenName(card)}?`,
    inSheet: true,
    note: `${does(voice, move.holders[at], "hold")} the ${cardName(card)}`,
  }));
  return [
    { name: "Claim" },
    { name: halfSuitName(move.half), inSheet: true },
    ...rows,
    { name: "Checked", inSheet: true },
    { name: `Claim the ${halfSuitName(move.half)}`, inSheet: true },
  ];
}

export const teaching: Teaching<Literature> = { lesson, hint, taps };
