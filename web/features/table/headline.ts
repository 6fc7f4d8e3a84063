import type { Rulebook, Seat } from "../../../shared/game.ts";
import { describeResult } from "../../../shared/outcome.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { listed } from "../../../shared/voice.ts";
import { describeResignations } from "../visit/ranking.ts";
import { awaitsPerson, isAwaited, personAt, voiceOf } from "../visit/visit.ts";
import * as m from "./messages.ts";

const CAUSES: Partial<Record<string, () => string>> = {
  abandoned: m.abandoned,
  "move-limit": m.moveLimit,
};

function describeEnd(rulebook: Rulebook, scene: Scene): string {
  // The copy that a device keeps can lack an outcome.
  if (!scene.outcome) return m.over();
  const voice = voiceOf(scene);
  // Once every person has resigned, that is all the cause there is to tell.
  const stayed = scene.outcome.some(
    ({ player, left }) => player === "person" && left !== "resigned",
  );
  return [
    stayed && scene.ending && CAUSES[scene.ending.reason]?.(),
    describeResignations(scene.outcome, voice),
    describeResult(scene, rulebook, voice),
  ]
    .filter(Boolean)
    .join(" ");
}

export interface Headline {
  readonly words: string;
  /** The same in fewer words, for where room is short. */
  readonly brief?: string;
}

/** Who is awaited and for what, or how the game ended. */
export function headline(rulebook: Rulebook, scene: Scene): Headline {
  const { view, you, waitingOn } = scene;
  const voice = voiceOf(scene);
  if (!view || scene.status === "over") return { words: describeEnd(rulebook, scene) };
  if (scene.shelved) return { words: m.shelved() };
  if (you !== null && isAwaited(scene)) return { words: rulebook.task(view, you).yourMove() };
  const mover = (seat: Seat): string =>
    personAt(scene, seat) && !awaitsPerson(scene, seat)
      ? m.standIn({ you: seat === you, name: voice.names[seat] })
      : voice.names[seat];
  const task = rulebook.task(view, waitingOn[0]);
  const names = listed(waitingOn.map(mover));
  return { words: task.waitingFor({ names }), brief: task.waitingBriefly({ names }) };
}
