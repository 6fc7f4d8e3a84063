import type { Game } from "../../shared/game.ts";
import { findGame } from "../../shared/games/index.ts";
import { rebuilt } from "../../shared/table/history.ts";
import type { Log, LoggedMove } from "../../shared/table/log.ts";
import type { Table } from "../../shared/table/table.ts";
import { NO_TALK, type Talk } from "../../shared/table/talk.ts";
import type { Change } from "../../shared/table/transact.ts";
import { StoredDocument } from "../storage/document.ts";
import type { Migration } from "../storage/migrate.ts";

const MIGRATIONS: readonly Migration[] = [
  (sql) =>
    sql.exec(`
      CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE moves (
        n INTEGER PRIMARY KEY, seat INTEGER NOT NULL, move TEXT NOT NULL, id TEXT, by TEXT,
        at INTEGER NOT NULL, seal TEXT, event TEXT NOT NULL
      );
      CREATE TABLE talk (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE UNIQUE INDEX moves_by_id ON moves (seat, id) WHERE id IS NOT NULL;
    `),
];

type MoveRow = Omit<LoggedMove, "event"> & { event: string };

export function gameAt(table: Table): Game {
  const game = findGame(table.game);
  if (!game) throw new Error("A stored table is for a game that this release lacks.");
  return game;
}

/** A table and its log in SQLite. */
export class TableStore implements Log {
  readonly #sql: SqlStorage;
  readonly #document: StoredDocument<Table>;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#document = new StoredDocument(storage, MIGRATIONS);
    const { table } = this;
    if (table?.play && table.play.stateVersion !== gameAt(table).stateVersion) {
      this.save(rebuilt(table, table.play, gameAt(table), this));
    }
  }

  get table(): Table | null {
    return this.#document.value;
  }

  slice(from: number, to = Number.MAX_SAFE_INTEGER): LoggedMove[] {
    return this.#sql
      .exec<MoveRow>("SELECT * FROM moves WHERE n >= ? AND n < ? ORDER BY n", from, to)
      .toArray()
      .map((row) => ({ ...row, event: JSON.parse(row.event) }));
  }

  has(seat: number, id: string): boolean {
    return (
      this.#sql.exec("SELECT 1 FROM moves WHERE seat = ? AND id = ?", seat, id).toArray().length > 0
    );
  }

  talk(): Talk {
    const [row] = this.#sql.exec<{ json: string }>("SELECT json FROM talk").toArray();
    return row ? JSON.parse(row.json) : NO_TALK;
  }

  erase(): Promise<void> {
    return this.#document.erase();
  }

  save({ table, moves, talk }: Change): void {
    this.#document.save(table, () => {
      if (talk) this.#sql.exec("INSERT OR REPLACE INTO talk VALUES (1, ?)", JSON.stringify(talk));
      for (const { n, seat, move, id, by, at, seal, event } of moves) {
        const row = [n, seat, move, id, by, at, seal, JSON.stringify(event)];
        this.#sql.exec("INSERT OR REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", ...row);
      }
    });
  }
}
