import type { Happening } from "../../../shared/game.ts";
import { unpack } from "../../../shared/games/fish-eat-fish/cards.ts";
import { objection } from "../../../shared/games/fish-eat-fish/legal.ts";
import { play } from "../../../shared/games/fish-eat-fish/play.ts";
import type {
  Event,
  FishEatFish,
  Move,
  Reveal,
  View,
} from "../../../shared/games/fish-eat-fish/types.ts";
import { view as viewOf } from "../../../shared/games/fish-eat-fish/view.ts";

/** The table as it will be once `move` is saved, or `null` if the view has already moved past it. */
export function foresee(view: View, move: Move): { view: View; event: Event } | null {
  const { seat } = view;
  if (seat === null || objection(view, seat, view.hand, move)) return null;
  // The rival's card is unknown here, so a card can only be shown as lying in its slot.
  if (move.kind === "card")
    return { view: { ...view, chosen: move.card }, event: { kind: "commit" } };
  const { state, event } = play(
    { ...view, hands: view.hands.map(unpack), faceDown: null },
    seat,
    move,
  );
  return { view: viewOf(state, seat), event };
}

/** The last reveal stays in sight for a round, or until the viewer moves, so that it is not missed. */
export function freshReveal(
  view: View,
  log: readonly Happening<FishEatFish>[],
): { n: number; reveal: Reveal } | null {
  for (const { n, seat, event } of log.slice(-view.hands.length - 1).toReversed()) {
    if (event.kind === "reveal") return { n, reveal: event };
    if (seat === view.seat) return null;
  }
  return null;
}
