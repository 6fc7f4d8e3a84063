import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import { StoredDocument } from "../storage/document.ts";
import type { Migration } from "../storage/migrate.ts";
import { owingProfile, profileOf, type Account } from "./account.ts";
import type { Listing } from "./listing.ts";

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
    this.#document.save(this.#revised(account), () => {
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

  /** Whatever changed it, a new profile gets a revision and is owed to the player's tables. */
  #revised(account: Account): Account {
    const before = this.account;
    if (!before || JSON.stringify(profileOf(before)) === JSON.stringify(profileOf(account)))
      return account;
    const tables = this.games("live").map(({ id }) => id);
    return owingProfile({ ...account, profileRev: before.profileRev + 1 }, tables);
  }

  #read(where: string, ...values: string[]): Listing[] {
    const rows = this.#sql.exec<{ json: string }>(`SELECT json FROM games ${where}`, ...values);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }
}
