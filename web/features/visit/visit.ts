import type { Rulebook } from "../../../shared/game.ts";
import type { Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import { isAwaited, personAt } from "../../../shared/scene.ts";
import { type Voice, person } from "../../../shared/voice.ts";
import type { GameParts } from "../../games/game-ui.ts";
import type { TableConnection } from "../../client/index.ts";
import { isolated } from "../../../shared/isolated.ts";
import * as m from "./messages.ts";

/** A visit to a table: what the lobby, the table page and their parts are given. */
export interface Visit {
  readonly ui: GameParts;
  readonly scene: Scene;
  readonly log: readonly Entry[];
  readonly connection: TableConnection;
}

/** What a result needs of a visit. */
export type Finished = Pick<Visit, "ui" | "scene">;

export function voiceOf(scene: Scene): Voice {
  return {
    names: scene.seats.map((seat) => (seat.kind === "free" ? m.freeSeat() : isolated(seat.label))),
    you: scene.you,
  };
}

/** Whether the player has still to move. A move that is on its way counts as made. */
export function owesMove({ scene, connection }: Visit): boolean {
  return isAwaited(scene) && connection.delivery().phase !== "pending";
}

/** Whether the viewer has a seat, or can take it back, in a game under way. */
export function isPlaying(scene: Scene): boolean {
  const you = personAt(scene, scene.you);
  return scene.status === "playing" && you !== undefined && you.presence !== "resigned";
}

export function teamNames(rulebook: Rulebook): string[] {
  return rulebook.teams.map((name) => m.team({ name }));
}

export function rulesAddress(scene: Scene): string {
  return `/rules/${scene.game}?table=${scene.id}`;
}

/** A line of the log, with the reason if its player did not make the move by hand. */
export function describeEntry(
  rulebook: Rulebook,
  entry: Entry,
  voice: Voice,
  options: Scene["options"],
): string {
  const words = rulebook.describe(entry, voice, options);
  if (!entry.by) return words;
  const reason = {
    timeout: m.byTimeout,
    "stand-in": m.byStandIn,
    forced: m.byForce,
    plan: m.byPlan,
  };
  return `${words} ${reason[entry.by](person(voice, entry.seat))}`;
}
