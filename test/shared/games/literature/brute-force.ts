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
  sizes = start.hands.map((hand) => hand.length),
) {
  const { deck } = view.options;
  const cards = start.hands.flat();
  const room = [...sizes];
  const first: Record<string, number> = {};
  const deals: { now: Record<string, number>; weight: number; left: number[] }[] = [];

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
      if (now) deals.push({ now, weight, left: [...room] });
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

/**
 * For tables too big for `dealsThatFit`: tries every deal of each half-suit against its own part of
 * the log, and joins them by the sizes of the hands. Gives each layout of the first its chance.
 */
export function layoutsOfFirstHalfSuit(
  start: Start,
  view: View,
  log: readonly Happening<Literature>[],
  weigh: (card: string, seat: number) => number,
) {
  const { deck } = view.options;
  const halves = [
    ...new Set([view.open[0], ...start.hands.flat().map((card) => halfSuitOf(deck, card))]),
  ];
  const [first, ...others] = halves.map((half) => {
    const cards = cardsOf(deck, half);
    const hands = start.hands.map((hand) => hand.filter((card) => cards.includes(card)));
    const lines = log.filter(
      ({ event }) =>
        (event.kind === "ask" && cards.includes(event.card)) ||
        (event.kind === "claim" && event.half === half),
    );
    const room = start.hands.map((hand) => hand.length);
    const deals = dealsThatFit({ ...start, hands }, view, lines, weigh, room);
    return [...Map.groupBy(deals, ({ left }) => left.join()).values()].map((alike) => ({
      alike,
      taken: room.map((size, seat) => size - alike[0].left[seat]),
      weight: alike.reduce((sum, { weight }) => sum + weight, 0),
    }));
  });

  const known = new Map<string, number>();
  function waysToDeal(index: number, room: number[]): number {
    if (index === others.length) return 1;
    const key = room.join();
    if (!known.has(key)) {
      let ways = 0;
      for (const { taken, weight } of others[index]) {
        if (taken.some((cards, seat) => cards > room[seat])) continue;
        ways +=
          weight *
          waysToDeal(
            index + 1,
            room.map((size, seat) => size - taken[seat]),
          );
      }
      known.set(key, ways);
    }
    return known.get(key)!;
  }

  const layouts = first
    .flatMap(({ alike }) => alike)
    .map(({ now, weight, left }) => ({ now, weight: weight * waysToDeal(0, left) }));
  const total = layouts.reduce((sum, { weight }) => sum + weight, 0);
  return layouts.map(({ now, weight }) => ({ now, chance: weight / total }));
}
