import { cardsOf, halfSuitOf } from "../../../../shared/games/literature/cards.ts";
import type { Move, Options } from "../../../../shared/games/literature/types.ts";
import { cardName } from "../../../../shared/games/literature/words.ts";
import { type Voice, person } from "../../../../shared/voice.ts";
import { CONFIRM, type Tap } from "../../taps.ts";
import * as m from "./taps.messages.ts";

export function taps(move: Move, voice: Voice, { deck }: Options): Tap[] {
  if (move.kind === "pass") return [{ key: `seat:${move.to}` }, CONFIRM];
  if (move.kind === "ask") {
    const fold = { key: `fold:${halfSuitOf(deck, move.card)}` };
    return [fold, { key: `card:${move.card}` }, { key: `seat:${move.of}` }, CONFIRM];
  }
  const rows = cardsOf(deck, move.half).map((card, at): Tap => ({
    key: `holder:${card}:${move.holders[at]}`,
    inSheet: true,
    note: m.holderNote({ ...person(voice, move.holders[at]), card: cardName(card) }),
  }));
  return [
    { key: "claim" },
    { key: `half:${move.half}`, inSheet: true },
    ...rows,
    { key: "checked", inSheet: true },
    { key: "send-claim", inSheet: true },
  ];
}
