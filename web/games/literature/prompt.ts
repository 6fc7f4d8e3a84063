import { legal } from "../../../shared/games/literature/legal.ts";
import type { Move, View } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import type { Draft } from "./draft.ts";
import * as m from "./messages.ts";

/** The line beside the Confirm button: what to do next, or what confirming will do. */
export function promptFor(view: View, draft: Draft, { names }: Voice, certain: boolean): string {
  if (view.turn !== view.seat) return view.options.claims === "any-time" ? m.mayClaim() : "";
  if (draft?.kind === "wanted") return m.pickOpponent({ card: cardName(draft.card) });
  if (draft?.kind === "pass") return m.confirmPass({ name: names[draft.to] });
  if (draft) return m.confirmAsk({ name: names[draft.of], card: cardName(draft.card), certain });
  if (view.hand.length === 0) return m.pickHeir();
  return legal(view).length > 0 ? m.pickCard() : m.mustClaim();
}

export function emptyHandNote({ options, turn, seat }: View): string {
  return options.claims === "any-time" || turn === seat ? m.emptyButMayClaim() : m.empty();
}

export function underWay(move: Move, { names }: Voice): string {
  if (move.kind === "claim") return m.claiming({ half: halfSuitName(move.half) });
  if (move.kind === "pass") return m.passing({ name: names[move.to] });
  return m.asking({ name: names[move.of], card: cardName(move.card) });
}
