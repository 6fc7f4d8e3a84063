import { total } from "../../../shared/games/fish-eat-fish/cards.ts";
import { legal, slidesLeft, waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { sizeAt } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Move, View } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../shared/games/fish-eat-fish/words.ts";
import { type Voice, whose } from "../../../shared/voice.ts";
import type { Draft } from "./draft.ts";

/** The line beside the Confirm button: what to do next, or what confirming will do. */
export function promptFor(view: View, draft: Draft, voice: Voice): string {
  const { phase, seat } = view;
  if (phase.kind === "over" || seat === null) return "";
  if (view.chosen) return `You played ${cardName(view.chosen)}. Only you can see it.`;
  if (!waitingOn(view).includes(seat)) return "";
  if (draft?.kind === "stack") return "Pick a dot to slide to, or a ringed fish to attack.";
  if (draft) return question(view, draft, voice);
  if (phase.kind === "contest") return "Pick a card. Both are turned over together.";
  if (phase.kind === "placing") return "Pick a dot to place a fish on.";
  if (!view.options.mustAttack) return "Pick one of your stacks.";
  return legal(view)[0].kind === "attack"
    ? "Pick one of your stacks. You must attack."
    : "Pick one of your stacks. Nothing is within reach, so slide.";
}

function question(view: View, move: Move, voice: Voice): string {
  const { stacks, phase } = view;
  if (move.kind === "place") return `Place a fish on ${move.at}?`;
  if (move.kind === "card") {
    if (phase.kind !== "contest") return "";
    const sum = total(
      move.card,
      sizeAt(stacks, phase.seats[0] === view.seat ? phase.from : phase.to),
    );
    const effect = move.card === "shark" ? "It beats any number." : "Nobody will be eaten.";
    const play = `Play ${cardName(move.card)}`;
    const ask = sum === null ? `${play}? ${effect}` : `${play}, for a total of ${sum}?`;
    return view.hand.length === 1 ? `${ask} It is your last card.` : ask;
  }
  if (move.kind === "slide") {
    return `Slide to ${move.to}?${slidesLeft(view) === 1 ? " This ends the game." : ""}`;
  }
  const rival = stacks[move.to]?.seat ?? null;
  if (rival === null) return `Eat the neutral fish on ${move.to}?`;
  return `Attack ${whose(voice, rival)} stack of ${sizeAt(stacks, move.to)}? Cards will decide.`;
}
