import type { Happening, Viewer } from "../../game.ts";
import type { Literature, State, View } from "./types.ts";

export function view(state: State, viewer: Viewer, lastInPerson?: number): View {
  return {
    seat: viewer,
    options: state.options,
    turn: state.turn,
    open: state.open,
    won: state.won,
    counts: state.hands.map((hand) => hand.length),
    hand: viewer === null ? [] : state.hands[viewer],
    asksFrom: asksFrom(state, viewer, lastInPerson),
  };
}

function asksFrom(state: State, viewer: Viewer, lastInPerson?: number): number {
  const { options, turn, lastMoves, lastAsk } = state;
  if (options.history === "full" || turn === null) return 0;
  const since = viewer === null ? lastAsk : (lastInPerson ?? lastMoves[viewer]) + 1;
  return Math.max(0, Math.min(lastAsk, since));
}

export function remembers(seen: View, { n, event }: Happening<Literature>): boolean {
  return event.kind !== "ask" || n >= seen.asksFrom;
}
