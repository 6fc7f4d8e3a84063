import { migrate, schemaVersion, type Migration } from "./migrate.ts";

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
