import type { Migration } from "../storage/document.ts";

export const MIGRATIONS: readonly Migration[] = [
  (sql) => sql.exec("CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL)"),
];
