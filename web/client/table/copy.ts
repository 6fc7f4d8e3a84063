import { labelsOf } from "../../../shared/labels.ts";
import type { CatchUp, Entry, Scene } from "../../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import type { Database } from "../database.ts";

/** One game as a device keeps it, under its `copyKey`. */
export interface SavedTable {
  readonly scene: Scene;
  readonly log: readonly Entry[];
  readonly at: number;
  readonly catchUp?: CatchUp | null;
  /** How many moves the player had watched here. The service worker cannot read the item that says so. */
  readonly shown?: number;
  /** It was fetched before the player came, and only they can move it on, so it is shown at once. */
  readonly ahead?: boolean;
  /** Of a finished game, for its review. */
  readonly record?: GameRecord;
}

/** Where copies are kept, in a page or the service worker. */
export interface Shelf {
  readonly tables: Database;
  now(): number;
}

/** A copy may have been written by any release, so these fields can be missing. */
type Added = "outcome" | "rematchStatus" | "declined";
type SavedScene = Omit<Scene, Added> & Partial<Pick<Scene, Added>>;

/** Stored `winners` may hold a resigner, so a missing outcome waits for the server. */
export function currentScene(scene: SavedScene): Scene {
  const rematchStatus = scene.rematch === null ? null : "open";
  const labels = labelsOf(scene.seats.map((seat) => (seat.kind === "free" ? "" : seat.name)));
  // A label that was kept says more than the name, such as that the seat is a bot account's.
  const seats = scene.seats.map((seat, at) =>
    seat.kind === "free" ? seat : { ...seat, label: seat.label ?? labels[at] },
  );
  return { outcome: null, declined: [], rematchStatus, ...scene, seats };
}

export function copyKey(player: string | null, id: string): string {
  return `${player}/${id}`;
}

export async function savedTable(
  { tables }: Shelf,
  player: string | null,
  id: string,
): Promise<SavedTable | undefined> {
  const kept = await tables.get<SavedTable>(copyKey(player, id));
  return kept && { ...kept, scene: currentScene(kept.scene) };
}

/** Whether a copy can be shown before the server has spoken. A clock that runs out moves the game on. */
export function isAhead({ ahead, scene }: SavedTable, now: number): boolean {
  return ahead === true && scene.deadlines.every((deadline) => deadline === null || deadline > now);
}

interface TableCopy {
  read(): Promise<SavedTable | undefined>;
  /** Replaces what was kept, so a line that the rules have forgotten goes from the device too. */
  save(news: Pick<SavedTable, "scene" | "log"> | null): void;
}

/** The copy of a table that is open. A spectator's is not kept. */
export function createCopy(
  scope: Shelf & { ended(): boolean },
  identity: { owner(): string | null },
  id: string,
  missed: { latest(): CatchUp | null; shown(): number },
): TableCopy {
  return {
    read: () => savedTable(scope, identity.owner(), id),
    save(news) {
      const owner = identity.owner();
      if (!owner || scope.ended()) return;
      // An older catch-up may tell of lines that the rules have forgotten since.
      const catchUp = missed.latest()?.to === news?.scene.moveCount ? missed.latest() : null;
      const marks = { catchUp, shown: missed.shown(), at: scope.now() };
      void scope.tables.update<SavedTable>(copyKey(owner, id), (kept) =>
        news && news.scene.you !== null ? { ...news, ...marks, record: kept?.record } : undefined,
      );
    },
  };
}
