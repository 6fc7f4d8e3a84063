import type { Viewer } from "../../game.ts";
import { pack } from "./cards.ts";
import type { State, View } from "./types.ts";

export function view(state: State, viewer: Viewer): View {
  const { phase } = state;
  const ownsCard = viewer !== null && phase.kind === "contest" && phase.committed === viewer;
  return {
    seat: viewer,
    options: state.options,
    phase,
    stacks: state.stacks,
    banked: state.banked,
    slides: state.slides,
    hand: viewer === null ? [] : state.hands[viewer],
    hands: state.hands.map(pack),
    chosen: ownsCard ? state.faceDown : null,
  };
}
