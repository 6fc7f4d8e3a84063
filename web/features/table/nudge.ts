import type { Seat } from "../../../shared/game.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { awaitsPerson, personAt } from "../../../shared/scene.ts";
import { isPlaying, type Visit, voiceOf } from "../visit/visit.ts";
import { passOn } from "../../ui/sharing/pass-on.ts";
import * as m from "./waiting.messages.ts";

export function mayNudge(scene: Scene, seat: Seat): boolean {
  return (
    isPlaying(scene) &&
    seat !== scene.you &&
    awaitsPerson(scene, seat) &&
    !personAt(scene, seat)?.bot &&
    !personAt(scene, seat)?.nudged
  );
}

/** Reminds an awaited person, by hand if no notification can reach them. Resolves to a word on how it went. */
export async function nudge({ scene, connection }: Visit, seat: Seat): Promise<string> {
  const name = voiceOf(scene).names[seat];
  const link = `${location.origin}/g/${scene.id}`;
  const way = personAt(scene, seat)?.reachable
    ? "pushed"
    : await passOn(m.nudgeText({ name }), link);
  if (way === "cancelled") return m.nudgeNotSent();
  if (way === "failed") return m.nudgeByHand({ name, link });
  const result = await connection.act("nudge", { seat });
  if (way === "copied") return m.nudgeCopied({ name });
  return result.ok ? m.nudged({ name }) : result.message;
}
