import { total } from "../../../shared/games/fish-eat-fish/cards.ts";
import { legal, slidesLeft, waitingOn } from "../../../shared/games/fish-eat-fish/legal.ts";
import { sizeAt } from "../../../shared/games/fish-eat-fish/sea.ts";
import type { Move, View } from "../../../shared/games/fish-eat-fish/types.ts";
import { cardName } from "../../../shared/games/fish-eat-fish/words.ts";
import type { Voice } from "../../../shared/voice.ts";
import type { Draft } from "./draft.ts";
import * as m from "./messages.ts";

/** The line beside the Confirm button: what to do next, or what confirming will do. */
export function promptFor(view: View, draft: Draft, voice: Voice): string {
  const { phase, seat } = view;
  if (phase.kind === "over" || seat === null) return "";
  if (view.chosen) return m.youPlayed({ card: cardName(view.chosen) });
  if (!waitingOn(view).includes(seat)) return "";
  if (draft?.kind === "stack") return m.pickTarget();
  if (draft) return question(view, draft, voice);
  if (phase.kind === "contest") return m.pickCard();
  if (phase.kind === "placing") return m.pickPlace();
  if (!view.options.mustAttack) return m.pickStack();
  return legal(view)[0].kind === "attack" ? m.pickAttacker() : m.pickSlider();
}

function question(view: View, move: Move, voice: Voice): string {
  const { stacks, phase } = view;
  if (move.kind === "place") return m.askPlace(move);
  if (move.kind === "card") {
    if (phase.kind !== "contest") return "";
    const sum = total(
      move.card,
      sizeAt(stacks, phase.seats[0] === view.seat ? phase.from : phase.to),
    );
    const ask = m.askCard({ card: move.card, sum: sum ?? 0 });
    return view.hand.length === 1 ? `${ask} ${m.lastCard()}` : ask;
  }
  if (move.kind === "slide") {
    return slidesLeft(view) === 1 ? m.askLastSlide(move) : m.askSlide(move);
  }
  const rival = stacks[move.to]?.seat ?? null;
  if (rival === null) return m.askEat(move);
  return m.askAttack({ name: voice.names[rival], size: sizeAt(stacks, move.to) });
}
