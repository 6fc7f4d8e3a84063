import type { Happening, Viewer } from "../../game.ts";
import type { Literature, State, View } from "./types.ts";

export function view(state: State, viewer: Viewer): View {
  return {
    seat: viewer,
    options: state.options,
    turn: state.turn,
    open: state.open,
    won: state.won,
    counts: state.hands.map((hand) => hand.length),
    hand: viewer === null ? [] : state.hands[viewer],
    asksFrom: asksFrom(state, viewer),
  };
}

function asksFrom({ options, turn, lastMoves, lastAsk }: State, viewer: Viewer): number {
  if (options.history === "full" || turn === null) return 0;
  return Math.max(0, viewer === null ? lastAsk : Math.min(lastAsk, lastMoves[viewer] + 1));
}

export function remembers(seen: View, { n, event }: Happening<Literature>): boolean {
  return event.kind !== "ask" || n >= seen.asksFrom;
}
