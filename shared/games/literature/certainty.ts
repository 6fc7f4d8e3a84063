import type { Happening, Seat } from "../../game.ts";
import { cardsOf, halfSuitOf, type Card } from "./cards.ts";
import { canHold, deduce, holderOf, type Knowledge } from "./knowledge.ts";
import type { Literature, PlannedClaim, View } from "./types.ts";

/** A place in a hand for one doubtful card. A deal that fits puts a different card in every slot. */
interface Slot {
  readonly seat: Seat;
  readonly accepts: readonly Card[];
}

/**
 * All that a viewer can be certain of: a seat can hold a card just if some deal that fits puts it
 * there. Plans, hints and the notebook all go by this. It matches cards to slots and counts no
 * deals, so no position makes it slow.
 */
export function certainties(view: View, log: readonly Happening<Literature>[]): Knowledge {
  const plain = deduce(view, log);
  const slots = slotsOf(plain, view);
  const slotOf = slots && matching(slots);
  // A page can have a log that is ahead of its view for a moment.
  if (!slots || !slotOf) return plain;

  // A card can move to another slot just if the card that it displaces starts a chain back to its own.
  const leadsTo = chains(slots, slotOf);
  const places = new Map(plain.places);
  for (const card of slotOf.keys()) places.set(card, 0);
  for (const [index, { seat, accepts }] of slots.entries()) {
    for (const card of accepts) {
      if (leadsTo[slotOf.get(card) ?? index][index])
        places.set(card, (places.get(card) ?? 0) | (1 << seat));
    }
  }
  const exact: Knowledge = { places, clues: [] };
  const clues = plain.clues
    .filter(({ seat, cards }) => !cards.some((card) => holderOf(exact, card) === seat))
    .map(({ seat, cards }) => ({
      seat,
      cards: cards.filter((card) => canHold(exact, seat, card)),
    }));
  return { places, clues };
}

/** Whether some deal that fits has all six cards where the claim says. */
export function canBeDealt(knowledge: Knowledge, view: View, claim: PlannedClaim): boolean {
  const places = new Map(knowledge.places);
  for (const [index, card] of cardsOf(view.options.deck, claim.half).entries()) {
    if (!canHold(knowledge, claim.holders[index], card)) return false;
    places.set(card, 1 << claim.holders[index]);
  }
  const slots = slotsOf({ ...knowledge, places }, view);
  return slots !== null && matching(slots) !== null;
}

/**
 * A doubtful card has never moved, so all of a seat's open clues in one half-suit say the same:
 * it holds one of those that it can. They share one slot. `null` if a hand is too small.
 */
function slotsOf(knowledge: Knowledge, { counts, options }: View): Slot[] | null {
  const cards = [...knowledge.places.keys()];
  const slots: Slot[] = [];
  for (const [seat, count] of counts.entries()) {
    const possible = cards.filter((card) => canHold(knowledge, seat, card));
    const held = possible.filter((card) => holderOf(knowledge, card) === seat);
    const doubtful = possible.filter((card) => !held.includes(card));
    const promised = new Map(
      knowledge.clues
        .filter((clue) => clue.seat === seat && !clue.cards.some((card) => held.includes(card)))
        .map((clue) => [halfSuitOf(options.deck, clue.cards[0]), clue.cards]),
    );
    const free = count - held.length - promised.size;
    if (free < 0) return null;
    for (const clue of promised.values())
      slots.push({ seat, accepts: clue.filter((card) => doubtful.includes(card)) });
    for (let made = 0; made < free; made++) slots.push({ seat, accepts: doubtful });
  }
  return slots;
}

/** One way to fill every slot, as the index of each card's slot, found by augmenting paths. */
function matching(slots: readonly Slot[]): Map<Card, number> | null {
  const slotOf = new Map<Card, number>();
  function fill(index: number, tried: Set<Card>): boolean {
    const { accepts } = slots[index];
    const card =
      accepts.find((one) => !slotOf.has(one)) ??
      accepts.find((one) => !tried.has(one) && fill(slotOf.get(one) ?? index, tried.add(one)));
    if (card !== undefined) slotOf.set(card, index);
    return card !== undefined;
  }
  return slots.every((_, index) => fill(index, new Set())) ? slotOf : null;
}

/** For each slot, the slots that it can empty by taking a card, whose slot takes another, and so on. */
function chains(slots: readonly Slot[], slotOf: ReadonlyMap<Card, number>): Uint8Array[] {
  const leadsTo = slots.map(({ accepts }, index) => {
    const row = new Uint8Array(slots.length);
    for (const card of accepts) row[slotOf.get(card) ?? index] = 1;
    return row;
  });
  for (const [via, onward] of leadsTo.entries()) {
    for (const row of leadsTo) {
      if (row[via]) for (let to = 0; to < row.length; to++) row[to] |= onward[to];
    }
  }
  return leadsTo;
}
