import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import { StoredDocument } from "../storage/document.ts";
import type { Migration } from "../storage/migrate.ts";
import type { Account } from "./account.ts";

const MIGRATIONS: readonly Migration[] = [
  // `live` leads the key so that games in progress can be read alone, without paying for an index.
  (sql) =>
    sql.exec(`
      CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE games (
        live INTEGER NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (live, id)
      ) WITHOUT ROWID;
    `),
];

/** The latest that one table has told this player. */
export interface Listing {
  readonly table: string;
  readonly rev: number;
  /** The revision of the last alert taken in, so that a repeat is not pushed again. */
  readonly alertRev: number;
  /** `null` once the player has left, so that news arriving late cannot list the game again. */
  readonly summary: GameSummary | null;
}

/** A player's account and list of games in SQLite. */
export class PlayerStore {
  readonly #sql: SqlStorage;
  readonly #document: StoredDocument<Account>;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#document = new StoredDocument(storage, MIGRATIONS);
  }

  get account(): Account | null {
    return this.#document.value;
  }

  listing(table: string): Listing | undefined {
    return this.#read("WHERE live IN (0, 1) AND id = ?", table)[0];
  }

  games(which: "all" | "live"): GameSummary[] {
    return this.#read(which === "live" ? "WHERE live = 1" : "").flatMap(
      ({ summary }) => summary ?? [],
    );
  }

  save(account: Account, listing?: Listing): void {
    this.#document.save(account, () => {
      if (!listing) return;
      const live = listing.summary && listing.summary.status !== "over" ? 1 : 0;
      this.#sql.exec("DELETE FROM games WHERE live = ? AND id = ?", 1 - live, listing.table);
      this.#sql.exec(
        "INSERT OR REPLACE INTO games VALUES (?, ?, ?)",
        live,
        listing.table,
        JSON.stringify(listing),
      );
    });
  }

  #read(where: string, ...values: string[]): Listing[] {
    const rows = this.#sql.exec<{ json: string }>(`SELECT json FROM games ${where}`, ...values);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }
}
