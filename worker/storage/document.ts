/**
 * An object's main state: one JSON value in one row, which costs one row written however much of
 * it changes. The first migration must create the `document` table.
 */
export class StoredDocument<T> {
  readonly #storage: DurableObjectStorage;
  readonly #migrations: readonly Migration[];
  #value: T | null = null;

  constructor(storage: DurableObjectStorage, migrations: readonly Migration[]) {
    this.#storage = storage;
    this.#migrations = migrations;
    // Any id makes an object, so one that was never created must be left without tables.
    if (schemaVersion(storage.sql) === 0) return;
    migrate(storage, migrations);
    this.#value = JSON.parse(
      storage.sql.exec<{ json: string }>("SELECT json FROM document").one().json,
    );
  }

  get value(): T | null {
    return this.#value;
  }

  /** Saves the value, and whatever else `alongside` writes, in one transaction. */
  save(value: T, alongside?: () => void): void {
    this.#storage.transactionSync(() => {
      if (this.#value === null) migrate(this.#storage, this.#migrations);
      if (value !== this.#value) {
        this.#storage.sql.exec(
          "INSERT INTO document VALUES (1, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
          JSON.stringify(value),
        );
      }
      alongside?.();
    });
    this.#value = value;
  }

  /** Leaves the object as if it had never been created. */
  async erase(): Promise<void> {
    this.#value = null;
    await this.#storage.deleteAll();
  }
}

/** One numbered step of an object's schema. A released step is never edited; a new one is added. */
export type Migration = (sql: SqlStorage) => void;

/** The number of steps applied, or 0 for an object that has never stored anything. */
export function schemaVersion(sql: SqlStorage): number {
  const exists = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").toArray();
  if (exists.length === 0) return 0;
  return sql.exec<{ version: number }>("SELECT version FROM schema_version").one().version;
}

/** Brings a database up to date, wholly or not at all. */
function migrate(storage: DurableObjectStorage, migrations: readonly Migration[]): void {
  const { sql } = storage;
  const version = schemaVersion(sql);
  if (version === migrations.length) return;
  if (version > migrations.length) throw new Error("This data was stored by a newer release.");
  storage.transactionSync(() => {
    for (const step of migrations.slice(version)) step(sql);
    // The runtime refuses `PRAGMA user_version`, so the version has a table.
    sql.exec("CREATE TABLE IF NOT EXISTS schema_version (id INTEGER PRIMARY KEY, version INTEGER)");
    sql.exec("INSERT OR REPLACE INTO schema_version VALUES (1, ?)", migrations.length);
  });
}

/** Replaces an object's document, if it has one yet. */
export function rewriteDocument<Old>(sql: SqlStorage, change: (old: Old) => object): void {
  for (const { json } of sql.exec<{ json: string }>("SELECT json FROM document").toArray())
    sql.exec("UPDATE document SET json = ?", JSON.stringify(change(JSON.parse(json))));
}
