import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import { StoredDocument } from "../storage/document.ts";
import type { Migration } from "../storage/migrate.ts";
import { owingProfile, profileOf, type Account } from "./account.ts";
import type { Listing } from "./listing.ts";
import type { Remains } from "./retirement.ts";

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
  readonly #document: StoredDocument<Account | Remains>;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#document = new StoredDocument(storage, MIGRATIONS);
  }

  get account(): Account | null {
    const { value } = this.#document;
    return value && !("heir" in value) ? value : null;
  }

  get remains(): Remains | null {
    const { value } = this.#document;
    return value && "heir" in value ? value : null;
  }

  listing(table: string): Listing | undefined {
    return this.#read("WHERE live IN (0, 1) AND id = ?", table)[0];
  }

  games(which: "all" | "live"): GameSummary[] {
    return this.#read(which === "live" ? "WHERE live = 1" : "").flatMap(
      ({ summary }) => summary ?? [],
    );
  }

  unfinished(): number {
    return this.#sql.exec<{ n: number }>("SELECT count(*) AS n FROM games WHERE live = 1").one().n;
  }

  /** Every table that has ever had this player, whether or not it still lists them. */
  tables(): string[] {
    return this.#sql
      .exec<{ id: string }>("SELECT id FROM games")
      .toArray()
      .map(({ id }) => id);
  }

  /** Leaves nothing of the player but `remains`. */
  retire(remains: Remains): void {
    this.#document.save(remains, () => this.#sql.exec("DELETE FROM games"));
  }

  erase(): Promise<void> {
    return this.#document.erase();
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
    if (
      !before ||
      before === account ||
      JSON.stringify(profileOf(before)) === JSON.stringify(profileOf(account))
    )
      return account;
    // A device that was signed out may have a socket at a finished game too.
    const tables =
      account.signedOut === before.signedOut
        ? this.games("live").map(({ id }) => id)
        : this.tables();
    return owingProfile({ ...account, profileRev: before.profileRev + 1 }, tables);
  }

  #read(where: string, ...values: string[]): Listing[] {
    const rows = this.#sql.exec<{ json: string }>(`SELECT json FROM games ${where}`, ...values);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }
}
