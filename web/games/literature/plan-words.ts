import type { Seat } from "../../../shared/game.ts";
import { cardsOf } from "../../../shared/games/literature/cards.ts";
import { hasNotebook } from "../../../shared/games/literature/options.ts";
import type { Options, Plan, PlannedClaim } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../shared/games/literature/words.ts";
import { listed, type Voice, who } from "../../../shared/voice.ts";

/** "the low spades (you: 2♠ 3♠ 4♠; Chi: 5♠ 6♠ 7♠)". */
export function claimInWords(
  { half, holders }: PlannedClaim,
  voice: Voice,
  { deck }: Options,
): string {
  const share = (seat: Seat): string => {
    const cards = cardsOf(deck, half).filter((_, index) => holders[index] === seat);
    return `${who(voice, seat)}: ${cards.map(cardName).join(" ")}`;
  };
  return `the ${halfSuitName(half)} (${[...new Set(holders)].map(share).join("; ")})`;
}

/** What a plan will do, in the order in which it will do it. */
export function planInWords(
  { claimCertain, takeKnown, asks = [], claim, passTo }: Plan,
  voice: Voice,
  options: Options,
): string[] {
  const wanted = asks.map(({ of, card }) => `${who(voice, of)} for the ${cardName(card)}`);
  const condition = asks.length === 1 ? "If that ask hits" : "If those asks all hit";
  return [
    claimCertain &&
      `${options.claims === "any-time" ? "In or out of turn" : "On your turn"}, you claim any half-suit whose six holders in your team are certain.`,
    takeKnown && "On every turn, you first take any card that an opponent is certain to hold.",
    asks.length > 0 && `You ask ${listed(wanted)}.`,
    asks.length > 1 && "After a miss, the rest of the list waits for your next turn.",
    asks.length > 0 &&
      (hasNotebook(options)
        ? "An ask that has become illegal is skipped. So is a sure miss, unless you mark it as a signal to your team."
        : "An ask that has become illegal is skipped."),
    claim &&
      `${asks.length > 0 ? condition : "On your turn"}, you claim the ${halfSuitName(claim.half)}.`,
    passTo !== undefined && `If you have the turn and no cards, you pass to ${who(voice, passTo)}.`,
  ].filter((sentence) => typeof sentence === "string");
}
