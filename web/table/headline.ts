import type { Rulebook } from "../../shared/game.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { capitalised, does, listed, who } from "../../shared/voice.ts";
import { teamOf, voiceOf } from "./sitting.ts";

/** Who is awaited and for what, or how the game ended. */
export function headline(rulebook: Rulebook, scene: Scene): string {
  const { view, you, waitingOn } = scene;
  if (!view || waitingOn.length === 0) return outcome(rulebook, scene);
  if (you !== null && waitingOn.includes(you)) return `Your move: ${rulebook.task(view, you)}`;
  const { names } = voiceOf(scene);
  const awaited = listed(waitingOn.map((seat) => names[seat]));
  return `Waiting for ${awaited} to ${rulebook.task(view, waitingOn[0])}`;
}

function outcome(rulebook: Rulebook, scene: Scene): string {
  const { winners, you } = scene;
  const voice = voiceOf(scene);
  if (winners.length === 0 || winners.length === scene.seats.length) return "The game is a draw";
  const team = teamOf(rulebook, winners[0]);
  if (team !== undefined) {
    return you !== null && winners.includes(you)
      ? "Your team wins!"
      : `Victory for ${rulebook.teams[team]}`;
  }
  if (winners.length === 1) return does(voice, winners[0], "win") + (winners[0] === you ? "!" : "");
  const sharers = listed(winners.map((seat) => who(voice, seat)));
  return `${winners[0] === you ? capitalised(sharers) : sharers} share the win`;
}
