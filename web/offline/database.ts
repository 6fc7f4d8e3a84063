import { createStore, type UseStore } from "idb-keyval";

/** Runs a task on one store. A browser that blocks storage keeps nothing, and answers `undefined`. */
export type Database = <T>(task: (store: UseStore) => Promise<T>) => Promise<T | undefined>;

export function openDatabase(name: string): Database {
  let store: UseStore | undefined;
  return async (task) => {
    try {
      return await task((store ??= createStore(`longline-${name}`, name)));
    } catch {
      return undefined;
    }
  };
}
