import { gameOf } from "../../shared/games/index.ts";
import type { Log, LoggedMove, Readable } from "../../shared/table/draft.ts";
import { NO_TALK, type Talk } from "../../shared/table/people/talk.ts";
import { outcomeAt } from "../../shared/table/play/turns.ts";
import { statusOf, type TableState } from "../../shared/table/state.ts";
import type { Change } from "../../shared/table/transaction.ts";
import { rebuilt } from "../../shared/table/views/history.ts";
import { StoredDocument } from "../storage/document.ts";
import { MIGRATIONS } from "./migrations.ts";

type MoveRow = Omit<LoggedMove, "event"> & { event: string };

/** A table and its log in SQLite. */
export class TableStore implements Log {
  readonly #sql: SqlStorage;
  readonly #document: StoredDocument<TableState>;
  /** The end of the log, as far back as anyone has asked for it, so that no row is read twice in a waking. */
  #tail: LoggedMove[] = [];

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#document = new StoredDocument(storage, MIGRATIONS);
    this.#fillIn();
  }

  get table(): TableState | null {
    return this.#document.value;
  }

  readable(table: TableState): Readable {
    return { game: gameOf(table), log: this, readTalk: () => this.talk(), now: Date.now() };
  }

  slice(from: number, to = Infinity): LoggedMove[] {
    const known = this.#tail.at(0)?.n ?? this.table?.play?.moveCount ?? 0;
    if (from < known) {
      const earlier = this.#sql
        .exec<MoveRow>("SELECT * FROM moves WHERE n >= ? AND n < ? ORDER BY n", from, known)
        .toArray()
        .map((row): LoggedMove => ({ ...row, event: JSON.parse(row.event) }));
      this.#tail = [...earlier, ...this.#tail];
    }
    const first = Math.min(from, known);
    return this.#tail.slice(from - first, Math.max(0, to - first));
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
    this.#tail = [];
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
    this.#tail.push(...moves);
  }

  /** Works out what an earlier release stored in another shape, or not at all. */
  #fillIn(): void {
    const stored = this.table;
    if (stored?.play && stored.play.stateVersion !== gameOf(stored).stateVersion) {
      this.save(rebuilt(stored, stored.play, gameOf(stored), this));
      this.#tail = [];
    }
    const { table } = this;
    if (!table?.play || table.play.outcome || table.closed || statusOf(table) !== "over") return;
    const outcome = outcomeAt(table, table.play, gameOf(table));
    this.save({ table: { ...table, play: { ...table.play, outcome } }, moves: [] });
  }
}
