import type { Rulebook } from "../../shared/game.ts";
import type { Scene } from "../../shared/protocol/snapshot.ts";
import { describeResult } from "../../shared/result.ts";
import { listed } from "../../shared/voice.ts";
import { voiceOf } from "./sitting.ts";

/** Who is awaited and for what, or how the game ended. */
export function headline(rulebook: Rulebook, scene: Scene): string {
  const { view, you, waitingOn } = scene;
  if (!view || waitingOn.length === 0) return describeResult(scene, rulebook, voiceOf(scene));
  if (you !== null && waitingOn.includes(you)) return `Your move: ${rulebook.task(view, you)}`;
  const { names } = voiceOf(scene);
  const awaited = listed(waitingOn.map((seat) => names[seat]));
  return `Waiting for ${awaited} to ${rulebook.task(view, waitingOn[0])}`;
}
