import type { Game, Seat } from "../game.ts";
import type { GameSummary, Scene } from "../protocol/snapshot.ts";
import { describeResult } from "../result.ts";
import type { Log } from "./log.ts";
import type { Notice, Parcel } from "./outbox.ts";
import { linesFor, sceneOf } from "./snapshot.ts";
import { namesAt, seatOf, turnOf, type Table } from "./table.ts";

/** A notice put into words. */
export interface Alert {
  readonly kind: Notice["kind"];
  /** The table's revision when it arose, by which a repeat is known. */
  readonly rev: number;
  /** The turn that it is about, if any. */
  readonly turn: number | null;
  readonly title: string;
  readonly body: string;
}

/** What a table tells a player's own object. */
export interface News {
  readonly table: string;
  readonly rev: number;
  /** `null` once the player has no seat there. */
  readonly summary: GameSummary | null;
  /** The player's running turn. */
  readonly turn: number | null;
  readonly alert: Alert | null;
}

/** Words a parcel as it is sent, from the player's own scene and the public log alone. */
export function newsFor(table: Table, game: Game, log: Log, id: string, parcel: Parcel): News {
  const seat = seatOf(table, id);
  const news = { table: table.id, rev: table.rev, turn: turnOf(table, seat)?.from ?? null };
  if (seat === null) return { ...news, summary: null, alert: null };
  const scene = sceneOf(table, game, seat);
  const names = namesAt(table);
  const { notice } = parcel;
  return {
    ...news,
    summary: summaryOf(scene, names, seat, table.changedAt),
    alert: notice && {
      kind: notice.kind,
      rev: notice.rev,
      turn: "turn" in notice ? notice.turn : null,
      title: game.title,
      body: wordsFor(notice, scene, names, game, log),
    },
  };
}

function wordsFor(notice: Notice, scene: Scene, names: string[], game: Game, log: Log): string {
  const voice = { names, you: scene.you };
  if (notice.kind === "end") return `The game is over. ${describeResult(scene, game, voice)}`;
  if (notice.kind === "full") return "Your table is full. Start the game when you are ready.";
  if (notice.kind !== "turn" || !scene.view) return "The game has begun.";
  const [cause] = linesFor(game, scene.view, log.slice(Math.max(0, notice.turn - 1), notice.turn));
  return game.summons(scene.view, cause ?? null, voice);
}

function summaryOf(scene: Scene, names: string[], you: Seat, updatedAt: number): GameSummary {
  return {
    id: scene.id,
    game: scene.game,
    status: scene.status,
    yourMove: scene.waitingOn.includes(you),
    deadline: null,
    others: names.filter((name, seat) => name !== "" && seat !== you),
    freeSeats: scene.seats.filter(({ kind }) => kind === "free").length,
    outcome: outcomeOf(scene, you),
    updatedAt,
  };
}

function outcomeOf({ winners, seats }: Scene, you: Seat): GameSummary["outcome"] {
  if (winners.length === 0) return null;
  if (winners.length === seats.length) return "drawn";
  return winners.includes(you) ? "won" : "lost";
}
