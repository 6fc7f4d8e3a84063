import type { Rulebook, Seat } from "../../shared/game.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { describeResult } from "../../shared/outcome.ts";
import { does, listed, subject, whose } from "../../shared/voice.ts";
import { awaitsPerson, isAwaited, personAt, voiceOf } from "./sitting.ts";

function outcome(rulebook: Rulebook, scene: Scene): string {
  const { ending, winners } = scene;
  const voice = voiceOf(scene);
  // Whoever resigns may have been ahead, so the score is left out.
  if (ending?.seat !== undefined && ending.reason === "resigned")
    return `${subject(voice, ending.seat)} resigned. ${does(voice, winners[0], "win")}.`;
  const result = describeResult(scene, rulebook, voice);
  if (!ending) return result;
  const cause =
    ending.reason === "abandoned" ? "The game was abandoned." : "The game reached its move limit.";
  return `${cause} ${result}`;
}

export interface Headline {
  /** Opening words that the rest can do without where room is short. */
  readonly preamble?: string;
  readonly words: string;
}

/** Who is awaited and for what, or how the game ended. */
export function headline(rulebook: Rulebook, scene: Scene): Headline {
  const { view, you, waitingOn } = scene;
  const voice = voiceOf(scene);
  if (!view || scene.status === "over") return { words: outcome(rulebook, scene) };
  if (scene.shelved) return { words: "Shelved until someone comes back" };
  if (you !== null && isAwaited(scene)) return { words: `Your move: ${rulebook.task(view, you)}` };
  const mover = (seat: Seat): string =>
    personAt(scene, seat) && !awaitsPerson(scene, seat)
      ? `${whose(voice, seat)} stand-in`
      : voice.names[seat];
  return {
    preamble: "Waiting for ",
    words: `${listed(waitingOn.map(mover))} to ${rulebook.task(view, waitingOn[0])}`,
  };
}
