import type { Rulebook, Seat } from "../../shared/game.ts";
import type { Entry, Scene } from "../../shared/protocol/snapshot.ts";
import type { Voice } from "../../shared/voice.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { TableConnection } from "../net/table-connection.ts";

/** A visit to a table: what the lobby, the table page and their parts are given. */
export interface Sitting {
  readonly ui: GameUi;
  readonly scene: Scene;
  readonly log: readonly Entry[];
  readonly connection: TableConnection;
}

export function voiceOf(scene: Scene): Voice {
  return {
    names: scene.seats.map((seat) => (seat.kind === "free" ? "A free seat" : seat.name)),
    you: scene.you,
  };
}

export function isAwaited(scene: Scene): boolean {
  return scene.you !== null && scene.waitingOn.includes(scene.you);
}

/** `undefined` where everyone plays alone. */
export function teamOf(rulebook: Rulebook, seat: Seat): number | undefined {
  return rulebook.teams.length > 0 ? seat % rulebook.teams.length : undefined;
}

export function teamNames(rulebook: Rulebook): string[] {
  return rulebook.teams.map((name) => `Team ${name}`);
}

export function rulesAddress(scene: Scene): string {
  return `/rules/${scene.game}?table=${scene.id}`;
}
