import type { Rulebook, Seat } from "../../../../shared/game.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { awaitsPerson, isAwaited, personAt } from "../../../../shared/scene.ts";
import { listed, person } from "../../../../shared/voice.ts";
import { voiceOf } from "../../visit/visit.ts";
import * as m from "../messages.ts";

export interface Headline {
  readonly words: string;
  /** The same in fewer words, for where room is short. */
  readonly brief?: string;
}

/** Who is awaited and for what. */
export function headline(rulebook: Rulebook, scene: Scene): Headline {
  const { view, you, waitingOn } = scene;
  const voice = voiceOf(scene);
  if (!view || scene.status === "over") return { words: "" };
  if (scene.paused) return { words: m.paused() };
  if (scene.shelved) return { words: m.shelved() };
  if (you !== null && isAwaited(scene)) return { words: rulebook.task(view, you).yourMove() };
  const mover = (seat: Seat): string =>
    personAt(scene, seat) && !awaitsPerson(scene, seat)
      ? m.standIn(person(voice, seat))
      : voice.names[seat];
  const task = rulebook.task(view, waitingOn[0]);
  const names = listed(waitingOn.map(mover));
  return { words: task.waitingFor({ names }), brief: task.waitingBriefly({ names }) };
}
