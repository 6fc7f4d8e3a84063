import type { GameSummary } from "../../shared/protocol/snapshot.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import { needsYou } from "../../shared/urgency.ts";
import { StoredDocument } from "../storage/document.ts";
import { profileOf, type Account } from "./account.ts";
import { joinedClubs } from "./clubs.ts";
import { MIGRATIONS } from "./migrations.ts";
import { type Counted, type History, NO_HISTORY } from "./people/history.ts";
import type { RetiredAccount } from "./retirement.ts";
import { queued } from "./table-queue.ts";

/** The latest that one table has told this player. */
export interface Listing extends Pick<TableUpdate, "table" | "createdAt" | "rev" | "invitedBy"> {
  readonly sentAt?: number;
  /** The revision of the last notification taken in, so that a repeat is not pushed again. */
  readonly alertRev: number;
  /** `null` once the player has left, so that an update arriving late cannot list the game again. */
  readonly summary: GameSummary | null;
  /** It is an invitation from someone blocked, or was one. */
  readonly hidden?: true;
  /** It is one invitation too many from its sender, or was one. */
  readonly quiet?: true;
  readonly counted?: Counted;
}

/** A player's account and list of games in SQLite. */
export class PlayerStore {
  readonly #sql: SqlStorage;
  readonly #document: StoredDocument<Account | RetiredAccount>;
  /** The longest list that was read, so that asking again reads no rows. */
  #list: { finished: number; games: GameSummary[] } | null = null;
  #history: History | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql;
    this.#document = new StoredDocument(storage, MIGRATIONS);
  }

  get account(): Account | null {
    const { value } = this.#document;
    return value && !("heir" in value) ? value : null;
  }

  get retired(): RetiredAccount | null {
    const { value } = this.#document;
    return value && "heir" in value ? value : null;
  }

  listing(table: string): Listing | undefined {
    return this.#read("WHERE live IN (0, 1) AND id = ?", table)[0];
  }

  /** The games in progress, and then at least `finished` others if there are that many, the latest first. */
  games(finished: number): GameSummary[] {
    if (!this.#list || this.#list.finished < finished) {
      // Reading more than was asked keeps a slowly rising request from reading the list each time.
      const limit = this.#list ? Number.MAX_SAFE_INTEGER : finished;
      const latest =
        "INDEXED BY finished WHERE live = 0 ORDER BY json ->> '$.summary.updatedAt' DESC LIMIT ?";
      const listings = [...this.#read("WHERE live = 1"), ...this.#read(latest, limit)];
      this.#list = { finished: limit, games: listings.flatMap(({ summary }) => summary ?? []) };
    }
    return this.#list.games;
  }

  history(): History {
    if (this.#history) return this.#history;
    const [row] = this.#sql.exec<{ json: string }>("SELECT json FROM history").toArray();
    const history: History = row ? JSON.parse(row.json) : NO_HISTORY;
    this.#history = history;
    return history;
  }

  invitationsFrom(player: string): Listing[] {
    return this.#read("WHERE live = 1 AND json ->> '$.invitedBy' = ?", player);
  }

  unfinished(): number {
    return this.#sql.exec<{ n: number }>("SELECT count(*) AS n FROM games WHERE live = 1").one().n;
  }

  /** Reads each game in progress. To keep the count would write a row a turn, which costs 50 reads. */
  needingYou(): number {
    return this.#read("WHERE live = 1").filter(({ summary }) => summary && needsYou(summary))
      .length;
  }

  /** Every table that has ever had this player, whether or not it still lists them. Live ones come first. */
  tables(): string[] {
    return this.#ids("ORDER BY live DESC");
  }

  tablesAfter(live: 0 | 1, id: string, count: number): string[] {
    return this.#ids("WHERE live = ? AND id > ? ORDER BY id LIMIT ?", live, id, count);
  }

  /** Leaves nothing of the player but `retired`. */
  retire(retired: RetiredAccount): void {
    this.#document.save(retired, () => this.#sql.exec("DELETE FROM games; DELETE FROM history"));
    this.#list = null;
    this.#history = null;
  }

  erase(): Promise<void> {
    return this.#document.erase();
  }

  /** Changes the account as it now is, if it still exists. For use after an `await`. */
  update(change: (account: Account) => Account): void {
    if (this.account) this.save(change(this.account));
  }

  save(account: Account, listing?: Listing, history?: History): void {
    this.#document.save(revised(this.account, account), () => {
      if (history) {
        this.#sql.exec("INSERT OR REPLACE INTO history VALUES (1, ?)", JSON.stringify(history));
        this.#history = null;
      }
      if (!listing) return;
      const live = listing.summary && listing.summary.status !== "over" ? 1 : 0;
      const row = [live, listing.table, JSON.stringify(listing)];
      this.#sql.exec("DELETE FROM games WHERE live = ? AND id = ?", 1 - live, listing.table);
      this.#sql.exec("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", ...row);
      this.#list = null;
    });
  }

  #ids(clause: string, ...values: (string | number)[]): string[] {
    const rows = this.#sql.exec<{ id: string }>(`SELECT id FROM games ${clause}`, ...values);
    return rows.toArray().map(({ id }) => id);
  }

  #read(clause: string, ...values: (string | number)[]): Listing[] {
    const rows = this.#sql.exec<{ json: string }>(`SELECT json FROM games ${clause}`, ...values);
    return rows.toArray().map(({ json }) => JSON.parse(json));
  }
}

/** Whatever changed it, a new profile gets a revision, is owed to the player's clubs, and starts a sweep of their tables. */
function revised(before: Account | null, account: Account): Account {
  if (!before || before === account) return account;
  if (JSON.stringify(profileOf(before)) === JSON.stringify(profileOf(account))) return account;
  // A finished game shows the name and avatar, and may have a socket of a device that was signed out.
  const urgent = account.signedOut !== before.signedOut || account.sweep?.urgent;
  const restyled = account.name !== before.name || account.avatar !== before.avatar;
  const finishedToo = urgent || restyled || account.sweep?.finishedToo === true;
  return {
    ...account,
    profileRev: before.profileRev + 1,
    untold: queued(account.untold, joinedClubs(account)),
    sweep: { live: 1, after: "", finishedToo, urgent },
  };
}
