import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Api } from "../../client/index.ts";
import { type Frame, frameOf, momentsSince } from "../visit/past.ts";
import type { Visit } from "../visit/visit.ts";
import * as m from "./replay.messages.ts";

/** A move stays for long enough to watch, and to read. */
const MOVE_MS = 900;
const CHARACTER_MS = 20;
const OPENING_MS = 500;

export interface ReplayStep {
  readonly label: string;
  readonly words: string;
  /** Offline, or at a table where nobody looks back, there is none and the move is only told. */
  readonly frame: Frame | null;
}

/**
 * Shows the moves one after another, until `show` answers that nobody is watching. The game may
 * move on meanwhile: the replay keeps to the table as it stood when it began.
 */
export async function replay(
  api: Api,
  { scene, log, ui }: Visit,
  moves: readonly Entry[],
  describe: (entry: Entry) => string,
  show: (step: ReplayStep | null) => boolean,
): Promise<void> {
  const looksBack = scene.status === "over" || ui.rulebook.looksBack(scene.options);
  const since = moves[0].n;
  const moments = looksBack ? await momentsSince(api, scene.id, since) : null;
  const frameAt = (count: number): Frame | null =>
    moments?.ok ? frameOf(scene, log, count, moments.value[count - since]) : null;
  for (const [index, entry] of moves.entries()) {
    const label = m.step({ step: index + 1, count: moves.length });
    const words = describe(entry);
    if (index === 0 && show({ label, words, frame: frameAt(entry.n) })) await pause(OPENING_MS);
    if (!show({ label, words, frame: frameAt(entry.n + 1) })) return;
    await pause(MOVE_MS + CHARACTER_MS * words.length);
  }
  show(null);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
