import { newsFor } from "../../shared/table/news.ts";
import { attempted, parcelDue, type Parcel } from "../../shared/table/outbox.ts";
import type { Table } from "../../shared/table/table.ts";
import type { Env } from "../env.ts";
import { logFailure } from "../log.ts";
import { playerOf } from "../objects.ts";
import type { Audience } from "./audience.ts";
import { gameAt, type TableStore } from "./store.ts";

/** Carries a table's outbox to its players' objects. */
export class Courier {
  readonly #env: Env;
  readonly #store: TableStore;
  readonly #audience: Audience;

  constructor(env: Env, store: TableStore, audience: Audience) {
    this.#env = env;
    this.#store = store;
    this.#audience = audience;
  }

  nextDue(table: Table): number {
    return Math.min(...Object.entries(table.outbox).map(([id, parcel]) => this.#dueAt(id, parcel)));
  }

  /** Sends the parcels that are due or, given `urgent`, that player's alone. */
  async deliver(urgent?: string): Promise<void> {
    if (!this.#store.table) return;
    const table = this.#audience.withoutSeenNotices(this.#store.table);
    const due = urgent === undefined ? this.#load(table) : this.#loadFor(table, urgent);
    if (due.length === 0) return;
    const arrivals = await Promise.all(due.map(([id, parcel]) => this.#send(table, id, parcel)));

    // Other requests ran during the wait, so the table is read again.
    let latest: Table | null = this.#store.table;
    if (!latest) return;
    for (const [index, [id, parcel]] of due.entries()) {
      latest = attempted(latest, id, parcel, arrivals[index], Date.now());
    }
    if (latest.closed && Object.keys(latest.outbox).length === 0) await this.#store.erase();
    else this.#store.save({ table: latest, moves: [] });
  }

  /** A parcel without a notice goes early with any other, since a trip of its own costs three rows. */
  #load(table: Table): [string, Parcel][] {
    const now = Date.now();
    if (this.nextDue(table) > now) return [];
    return Object.entries(table.outbox).filter(
      ([id, parcel]) => this.#dueAt(id, parcel) <= now || (!parcel.notice && parcel.failures === 0),
    );
  }

  /** An urgent parcel need not be due, but its notice still waits for a page that may show it. */
  #loadFor(table: Table, id: string): [string, Parcel][] {
    const parcel = table.outbox[id];
    return parcel && !(parcel.notice && this.#audience.isConnected(id)) ? [[id, parcel]] : [];
  }

  #dueAt(id: string, parcel: Parcel): number {
    return parcelDue(parcel, this.#audience.isConnected(id));
  }

  async #send(table: Table, id: string, parcel: Parcel): Promise<boolean> {
    try {
      await playerOf(this.#env, id).hear(
        newsFor(table, { game: gameAt(table), log: this.#store, now: Date.now() }, id, parcel),
      );
      return true;
    } catch (error) {
      logFailure("news-not-delivered", error);
      return false;
    }
  }
}
