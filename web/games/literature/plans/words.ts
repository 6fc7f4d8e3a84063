import type { Seat } from "../../../../shared/game.ts";
import { cardsOf } from "../../../../shared/games/literature/cards.ts";
import { hasNotebook } from "../../../../shared/games/literature/options.ts";
import type { Options, Plan, PlannedClaim } from "../../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../../shared/games/literature/words.ts";
import { semicolon } from "../../../../shared/punctuation.messages.ts";
import { listed, type Voice, person } from "../../../../shared/voice.ts";
import * as m from "./planner.messages.ts";

/** "Claim the low spades (you: 2♠ 3♠ 4♠; Chi: 5♠ 6♠ 7♠)." */
export function claimInWords(
  { half, holders }: PlannedClaim,
  voice: Voice,
  { deck }: Options,
): string {
  const share = (seat: Seat): string => {
    const cards = cardsOf(deck, half).filter((_, index) => holders[index] === seat);
    return m.share({ ...person(voice, seat), cards: cards.map(cardName).join(" ") });
  };
  return m.claim({
    half: halfSuitName(half),
    shares: [...new Set(holders)].map(share).join(semicolon()),
  });
}

/** What a plan will do, in the order in which it will do it. */
export function planInWords(
  { claimCertain, tellCertain, takeKnown, asks = [], claim, passTo }: Plan,
  voice: Voice,
  options: Options,
): string[] {
  const wanted = asks.map(({ of, card }) =>
    m.wanted({ name: voice.names[of], card: cardName(card) }),
  );
  return [
    claimCertain && (options.claims === "any-time" ? m.willClaimAnyTime() : m.willClaimOnTurn()),
    tellCertain && !claimCertain && m.willTell(),
    takeKnown && m.willTakeKnown(),
    asks.length > 0 && m.willAsk({ asks: listed(wanted) }),
    asks.length > 1 && m.restWaits(),
    asks.length > 0 && (hasNotebook(options) ? m.willSkipMisses() : m.willSkipIllegal()),
    claim && m.willClaim({ asks: asks.length, half: halfSuitName(claim.half) }),
    passTo !== undefined && m.willPass({ name: voice.names[passTo] }),
  ].filter((sentence) => typeof sentence === "string");
}

/** Whether what the editor shows is saved, and what will play meanwhile. */
export function statusOf(plan: { saved: boolean; edited: boolean; onTurn: boolean }): string {
  if (!plan.edited && !plan.saved) return m.noPlan();
  if (!plan.edited) return plan.onTurn ? m.savedButIdle() : m.saved();
  if (plan.onTurn) return m.unsavedOnTurn();
  return plan.saved ? m.unsavedOverSaved() : m.unsaved();
}
