import { clear, createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";

/** Records that outlast the page. A browser that blocks storage keeps none, and never throws. */
export interface Database {
  get<T>(key: string): Promise<T | undefined>;
  entries<T>(): Promise<[string, T][]>;
  /** Changes a record with no other tab coming between. `undefined` is no record. */
  update<T>(key: string, change: (kept: T | undefined) => T | undefined): Promise<void>;
  clear(): Promise<void>;
}

export function openDatabase(name: string): Database {
  let opened: UseStore | undefined;

  async function attempt<T>(task: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await task((opened ??= createStore(`longline-${name}`, name)));
    } catch {
      return undefined;
    }
  }

  return {
    get: (key) => attempt((store) => get(key, store)),
    entries: async <T>() => (await attempt((store) => entries<string, T>(store))) ?? [],
    clear: () => attempt(clear),
    update: (key, change) =>
      attempt((store) =>
        store("readwrite", (records) => {
          const reading = records.get(key);
          reading.addEventListener("success", () => {
            const next = change(reading.result);
            if (next === undefined) records.delete(key);
            else records.put(next, key);
          });
          return promisifyRequest<undefined>(records.transaction);
        }),
      ),
  };
}
