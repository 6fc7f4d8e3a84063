import type { Happening } from "../../../../shared/game.ts";
import { cardsOf, halfSuitOf } from "../../../../shared/games/literature/cards.ts";
import type { Literature, Start, View } from "../../../../shared/games/literature/types.ts";

/**
 * Tries every first deal against the log, move by move, and returns where the cards of each that
 * fits are now. It takes from the start only the hands' sizes and the viewer's own cards.
 */
export function dealsThatFit(
  start: Start,
  view: View,
  log: readonly Happening<Literature>[],
  weigh = (_card: string, _seat: number) => 1,
) {
  const { deck } = view.options;
  const cards = start.hands.flat();
  const room = start.hands.map((hand) => hand.length);
  const first: Record<string, number> = {};
  const deals: { now: Record<string, number>; weight: number }[] = [];

  function played() {
    const now = { ...first };
    for (const { seat, event } of log) {
      if (event.kind === "ask") {
        const half = cardsOf(deck, halfSuitOf(deck, event.card));
        if (now[event.card] === seat || !half.some((card) => now[card] === seat)) return null;
        if ((now[event.card] === event.of) !== event.hit) return null;
        if (event.hit) now[event.card] = seat;
      } else if (event.kind === "claim") {
        const half = cardsOf(deck, event.half);
        if (half.some((card, place) => now[card] !== event.truth[place])) return null;
      }
    }
    return now;
  }

  function give(index: number, weight: number) {
    if (index === cards.length) {
      const now = played();
      if (now) deals.push({ now, weight });
      return;
    }
    const card = cards[index];
    for (const seat of room.keys()) {
      if (room[seat] === 0) continue;
      if (view.seat !== null && (seat === view.seat) !== start.hands[view.seat].includes(card))
        continue;
      first[card] = seat;
      room[seat]--;
      give(index + 1, weight * weigh(card, seat));
      room[seat]++;
    }
  }

  give(0, 1);
  return deals;
}
