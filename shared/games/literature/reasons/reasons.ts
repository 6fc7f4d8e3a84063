import type { Happening, Seat } from "../../../game.ts";
import { type Card, cardsOf, halfSuitOf, cardsInPlay } from "../cards.ts";
import type { Ask, Literature, View } from "../types.ts";

/** Why a seat holds or lacks a card. `n` is the index of the move that showed it. */
export type Reason =
  | { readonly kind: "own-hand"; readonly held: boolean }
  | { readonly kind: "won"; readonly held: true; readonly n: number; readonly from: Seat }
  | { readonly kind: "asked" | "denied"; readonly held: false; readonly n: number }
  | { readonly kind: "no-cards"; readonly held: false }
  | {
      readonly kind: "elsewhere";
      readonly held: false;
      readonly holder: Seat;
      readonly why: Reason;
    }
  | { readonly kind: "nobody-else"; readonly held: true }
  /** The ask showed a card of the half-suit, and it can have been no other. */
  | { readonly kind: "last-of-half"; readonly held: true; readonly n: number }
  /** These cards are the seat's whole hand. */
  | { readonly kind: "hand-known"; readonly held: false; readonly cards: readonly Card[] }
  /** These cards are all that the seat can hold, and only just fill its hand. */
  | { readonly kind: "hand-forced"; readonly held: true; readonly cards: readonly Card[] };

/** For each card in play, each seat's reason. Doubts have none, and nor do the deepest certainties. */
export type Reasons = ReadonlyMap<Card, readonly (Reason | undefined)[]>;

type Asked = Ask & { readonly hit: boolean; readonly n: number; readonly by: Seat };

interface Inquiry {
  readonly view: View;
  readonly asks: readonly Asked[];
  readonly reasons: Reasons;
}

/**
 * Needs the whole log. Each round builds only on the rounds before it, so every reason is among
 * the shortest, and no chain of them runs in a circle.
 */
export function reasonsFrom(view: View, log: readonly Happening<Literature>[]): Reasons {
  const asks = asksIn(log);
  let reasons = factsFrom(view, log);
  const found = (): number => [...reasons.values()].flat().filter(Boolean).length;
  for (let before = 0; found() > before;) {
    before = found();
    const inquiry = { view, asks, reasons };
    reasons = new Map(
      Array.from(reasons, ([card, row]) => [
        card,
        row.map((reason, seat) => reason ?? inferred(inquiry, seat, card)),
      ]),
    );
  }
  return reasons;
}

/** What the viewer's hand and single asks have shown, with nothing inferred. Needs the whole log. */
export function factsFrom(view: View, log: readonly Happening<Literature>[]): Reasons {
  const asks = asksIn(log);
  const cards = cardsInPlay(view);
  return new Map(
    cards.map((card) => [card, view.counts.map((_, seat) => seen(view, asks, seat, card))]),
  );
}

function asksIn(log: readonly Happening<Literature>[]): Asked[] {
  return log.flatMap(({ n, seat, event }) =>
    event.kind === "ask" ? [{ ...event, n, by: seat }] : [],
  );
}

function seen(view: View, asks: readonly Asked[], seat: Seat, card: Card): Reason | undefined {
  if (seat === view.seat) return { kind: "own-hand", held: view.hand.includes(card) };
  if (view.counts[seat] === 0) return { kind: "no-cards", held: false };
  const forCard = asks.filter((ask) => ask.card === card);
  const hit = forCard.findLast((ask) => ask.hit);
  if (hit) {
    const won = { kind: "won", held: true, n: hit.n, from: hit.of } as const;
    if (seat === hit.of) return { kind: "elsewhere", held: false, holder: hit.by, why: won };
    return seat === hit.by ? won : undefined;
  }
  const miss = forCard.find(({ by, of }) => by === seat || of === seat);
  return miss && { kind: miss.by === seat ? "asked" : "denied", held: false, n: miss.n };
}

function inferred(inquiry: Inquiry, seat: Seat, card: Card): Reason | undefined {
  const { view, asks, reasons } = inquiry;
  const row = reasons.get(card) ?? [];
  for (const [holder, why] of row.entries()) {
    if (why?.held) return { kind: "elsewhere", held: false, holder, why };
  }
  if (row.every((reason, other) => reason || other === seat))
    return { kind: "nobody-else", held: true };
  const telling = asks.find((ask) => ask.by === seat && showsOnly(inquiry, ask, card));
  if (telling) return { kind: "last-of-half", held: true, n: telling.n };

  const possible = [...reasons.keys()].filter((one) => reasons.get(one)?.[seat]?.held !== false);
  const certain = possible.filter((one) => reasons.get(one)?.[seat]);
  if (certain.length === view.counts[seat])
    return { kind: "hand-known", held: false, cards: certain };
  if (possible.length === view.counts[seat])
    return { kind: "hand-forced", held: true, cards: possible };
  return undefined;
}

/** Whether `card` is the one card of the half-suit that the asker can have held at the time. */
function showsOnly({ view, asks, reasons }: Inquiry, ask: Asked, card: Card): boolean {
  const { deck } = view.options;
  const half = halfSuitOf(deck, card);
  if (halfSuitOf(deck, ask.card) !== half || ask.card === card) return false;
  const nextHit = (one: Card): Asked | undefined =>
    asks.find((later) => later.hit && later.card === one && later.n >= ask.n);
  const lackedThen = (one: Card): boolean => {
    const hit = nextHit(one);
    return hit ? hit.of !== ask.by : reasons.get(one)?.[ask.by]?.held === false;
  };
  return !nextHit(card) && cardsOf(deck, half).every((one) => one === card || lackedThen(one));
}
