import { type Rulebook, type Seat, sideOf } from "../../../shared/game.ts";
import { describeResult } from "../../../shared/outcome-words.ts";
import { verdictFor } from "../../../shared/outcome.ts";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import { sentences } from "../../../shared/voice.ts";
import { describeResignations } from "./resignations.ts";
import { teamNames, voiceOf } from "./visit.ts";
import * as m from "./ranking.messages.ts";

/** A team, or a player where there are none. */
interface Side {
  /** Its first seat. */
  readonly seat: Seat;
  readonly name: string;
  readonly won: boolean;
}

/** The sides in the outcome's order. A team stands where its best seat does, whoever resigned from it. */
export function rankedSides(rulebook: Rulebook, scene: Scene): Side[] {
  const { outcome, seats } = scene;
  const names =
    rulebook.teams.length > 0
      ? teamNames(rulebook)
      : voiceOf(scene).names.map((name, seat) => (seat === scene.you ? m.you() : name));
  if (!outcome) return names.map((name, seat) => ({ seat, name, won: false }));
  const best = [...seats.keys()].toSorted((a, b) => outcome[a].rank - outcome[b].rank);
  const sides = new Set(best.map((seat) => sideOf(rulebook, seat)));
  return [...sides].map((side) => ({
    seat: side,
    name: names[side],
    won: best.some(
      (seat) => sideOf(rulebook, seat) === side && verdictFor(outcome, rulebook, seat) === "won",
    ),
  }));
}

const CAUSES: Partial<Record<string, () => string>> = {
  abandoned: m.abandoned,
  "called-off": m.calledOff,
  "move-limit": m.moveLimit,
};

/** How the game ended, in one line. */
export function describeEnd(rulebook: Rulebook, scene: Scene): string {
  // The copy that a device keeps can lack an outcome.
  if (!scene.outcome) return m.over();
  const voice = voiceOf(scene);
  // Once every person has resigned, that is all the cause there is to tell.
  const stayed = scene.outcome.some(
    ({ player, left }) => player === "person" && left !== "resigned",
  );
  return sentences(
    stayed && scene.ending && CAUSES[scene.ending.reason]?.(),
    describeResignations(scene.outcome, voice),
    describeResult(scene, rulebook, voice),
  );
}
