import { legal } from "../../../shared/games/literature/legal.ts";
import type { Move, Options, View } from "../../../shared/games/literature/types.ts";
import { cardName, halfSuitName } from "../../../shared/games/literature/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import type { Draft } from "./draft.ts";

const LONGEST_NAME = 14;

/** A name cut short, so that a sentence between the buttons keeps to three lines on a phone. */
function brief(name: string): string {
  // Firefox has no `Intl.Segmenter` before version 125.
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** The line beside the Confirm button: what to do next, or what confirming will do. */
export function promptFor(view: View, draft: Draft, { names }: Voice, certain: boolean): string {
  if (view.turn !== view.seat)
    return view.options.claims === "any-time" ? "You may claim at any time." : "";
  if (draft?.kind === "wanted") return `Pick an opponent to ask for the ${cardName(draft.card)}.`;
  if (draft?.kind === "pass") return `Pass the turn to ${names[draft.to]}?`;
  if (draft)
    return `Ask ${names[draft.of]} for the ${cardName(draft.card)}? ${certain ? "It is certain to hit." : "A miss gives them the turn."}`;
  if (view.hand.length === 0) return "Pick a player to pass the turn to.";
  return legal(view).length > 0
    ? "Pick a gap: the card that you want."
    : "You have nothing to ask for, so claim.";
}

export function underWay(move: Move, { names }: Voice): string {
  if (move.kind === "claim") return `Claiming the ${halfSuitName(move.half)}…`;
  if (move.kind === "pass") return `Passing the turn to ${brief(names[move.to])}…`;
  return `Asking ${brief(names[move.of])} for the ${cardName(move.card)}…`;
}

export function costOfWrongClaim({ misplaced, wrongClaimLosesTurn }: Options): string {
  const score =
    misplaced === "void"
      ? "If any card is wrong, the other team wins the half-suit, or nobody does if your team held all six."
      : "If any card is wrong, the other team wins the half-suit.";
  return wrongClaimLosesTurn ? `${score} If your team has the turn, it loses that too.` : score;
}
