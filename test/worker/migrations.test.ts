import { runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { StoredDocument, schemaVersion } from "../../worker/storage/document.ts";
import { tableObject } from "./support/clock.ts";

const first = (sql) =>
  sql.exec("CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
const double = (sql) => sql.exec("UPDATE document SET json = json * 2");
const failing = (sql) => sql.exec("CREATE TABLE half (id); UPDATE missing SET id = 1");

/** Runs `check` on an object that holds the number 21, stored after `steps`. */
function withStored(steps, check) {
  return runInDurableObject(tableObject(crypto.randomUUID()), (_, { storage }) => {
    new StoredDocument(storage, steps).save(21);
    check((release) => new StoredDocument(storage, release).value, storage.sql);
  });
}

test("a further step is applied once, however often the data is opened", () =>
  withStored([first], (open, sql) => {
    expect([open([first, double]), open([first, double])]).toEqual([42, 42]);
    expect(schemaVersion(sql)).toBe(2);
  }));

test("a failing step undoes itself and the steps before it", () =>
  withStored([first], (open, sql) => {
    expect(() => open([first, double, failing])).toThrow(/missing/);
    expect(sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'half'").toArray()).toEqual([]);
    expect([schemaVersion(sql), open([first])]).toEqual([1, 21]);
  }));

test("data from a newer release is refused and left alone", () =>
  withStored([first, double], (open) => {
    expect(() => open([first])).toThrow(/newer release/);
    expect(open([first, double])).toBe(21);
  }));
