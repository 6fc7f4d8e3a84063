import { NEXT_TABLE, type OutboxEntry } from "../../shared/table/notifications/outbox.ts";
import type { Talk } from "../../shared/table/people/talk.ts";
import {
  NOBODY,
  peopleAt,
  type Occupant,
  type Person,
  type TableState,
} from "../../shared/table/state.ts";
import { rewriteDocument, type Migration } from "../storage/document.ts";
import { notificationFromSchema1, type Schema1Notification } from "../storage/schema-1.ts";

export const MIGRATIONS: readonly Migration[] = [
  (sql) =>
    sql.exec(`
      CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE moves (
        n INTEGER PRIMARY KEY, seat INTEGER NOT NULL, move TEXT NOT NULL, id TEXT, by TEXT,
        at INTEGER NOT NULL, seal TEXT, event TEXT NOT NULL
      );
      CREATE TABLE talk (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE UNIQUE INDEX moves_by_id ON moves (seat, id) WHERE id IS NOT NULL;
    `),
  (sql) => {
    const [row] = sql.exec<{ json: string }>("SELECT json FROM talk").toArray();
    const talk: Talk | null = row ? JSON.parse(row.json) : null;
    const authors = [
      ...(talk?.chat ?? []).map(({ author }) => author),
      ...Object.keys(talk?.notes ?? {}),
    ];
    rewriteDocument<Schema1Table>(sql, (table) => toSchema2(table, authors));
  },
];

type Schema1Person = Omit<Person, "planNote"> & { planNote: string | null };

interface Schema1Table extends Omit<TableState, "outbox" | "seats"> {
  readonly seats: readonly (Exclude<Occupant, Person> | Schema1Person)[];
  readonly outbox: Record<string, { notice: Schema1Notification | null }>;
}

/**
 * Notices become facts, and a rematch loses its stored seed. Everyone with a seat or words here is
 * owed an update, which corrects their list; the store works a finished game's outcome out.
 */
function toSchema2(old: Schema1Table, authors: readonly string[]): TableState {
  const table: TableState = {
    ...old,
    rev: old.rev + 1,
    seats: old.seats.map((one) => (one.kind === "person" ? personFromSchema1(one) : one)),
    play: old.play && { ...old.play, outcome: null },
    rematch: old.rematch && { id: old.rematch.id, status: "open" },
    previous: null,
    declined: [],
    removed: [],
    outbox: {},
  };
  const seated = peopleAt(table).map(({ person }) => person.profile.id);
  const others = old.closed ? [] : [...seated, ...authors, ...(old.rematch ? [NEXT_TABLE] : [])];
  for (const id of [...Object.keys(old.outbox), ...others]) {
    const notice = old.outbox[id]?.notice;
    const notices = notice ? [notificationFromSchema1(notice)] : [];
    if (id !== NOBODY)
      table.outbox[id] = { rev: table.rev, at: 0, notices, failures: 0 } satisfies OutboxEntry;
  }
  return table;
}

/** Schema 1 stored English for a plan's note, and for the name of a player who no longer exists. */
function personFromSchema1({ profile, planNote, ...person }: Schema1Person): Person {
  return {
    ...person,
    profile: profile.id === NOBODY ? { ...profile, name: "" } : profile,
    planNote: planNote ? [{ kind: "text", text: planNote }] : null,
  };
}
