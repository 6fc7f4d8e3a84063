import { GAMES } from "../../shared/games/index.ts";
import type { QueuedNotification } from "../../shared/table/notifications/kinds.ts";
import type { Sleep } from "../../shared/time.ts";
import { ENGLISH } from "../../shared/wording/language.ts";
import type { Platform } from "../identity/device-label.ts";
import { rewriteDocument, type Migration } from "../storage/document.ts";
import { notificationFromSchema1, type Schema1Notification } from "../storage/schema-1.ts";
import { sleepOrNone } from "./edits.ts";
import type { NotificationQueue } from "./notification-queue.ts";
import type { Listing } from "./store.ts";

export const MIGRATIONS: readonly Migration[] = [
  // `live` leads the key so that games in progress can be read alone, without paying for an index.
  (sql) =>
    sql.exec(`
      CREATE TABLE document (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
      CREATE TABLE games (
        live INTEGER NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (live, id)
      ) WITHOUT ROWID;
    `),
  (sql) => {
    sql.exec(`
      UPDATE games SET json = json_set(json, '$.summary.awaited', CASE
        WHEN json ->> '$.summary.yourMove' THEN 'move'
        WHEN json ->> '$.summary.presence' = 'invited' THEN 'join'
        WHEN json ->> '$.summary.presence' = 'absent' AND live THEN 'return'
      END) WHERE json ->> '$.summary' IS NOT NULL
    `);
    const rows = sql.exec<{ id: string; json: string }>("SELECT id, json FROM games").toArray();
    const listings = new Map(rows.map(({ id, json }): [string, Listing] => [id, JSON.parse(json)]));
    // Only a game that ends pays for this index.
    sql.exec("CREATE INDEX finished ON games (json ->> '$.summary.updatedAt') WHERE live = 0");
    sql.exec("CREATE TABLE history (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
    rewriteDocument<Schema1Account | { heir: unknown }>(sql, (old) =>
      "heir" in old ? old : toSchema2(old, listings),
    );
  },
];

interface Schema1Account {
  readonly devices: readonly { id: string; label: string }[];
  readonly passkeys: readonly { label: string }[];
  readonly sleep: Sleep | null;
  readonly untold: object;
  readonly owed: readonly {
    channel: string;
    table: string;
    alert: Schema1Notification & { canWait: boolean; title: string };
    expiresAt: number;
  }[];
}

/** Notifications become one entry a game. Every table is sent the profile, and so wakes and corrects the list. */
function toSchema2({ owed, ...old }: Schema1Account, listings: Map<string, Listing>): object {
  const channels = [...old.devices.map(({ id }) => id), "webhook"];
  const held = [...Map.groupBy(owed, ({ table }) => table)].map(
    ([table, waiting]): NotificationQueue => {
      const [{ alert, expiresAt }] = waiting;
      const summary = listings.get(table)?.summary;
      const notice: QueuedNotification = notificationFromSchema1(alert);
      const served = channels.filter((id) => !waiting.some(({ channel }) => channel === id));
      return {
        table,
        game: summary?.game ?? GAMES.find(({ title }) => title === alert.title)?.id ?? "",
        notices: [notice],
        canWait: alert.canWait,
        deadline: summary?.deadline ?? null,
        expiresAt,
        progress: Object.fromEntries(served.map((id) => [id, [notice.rev, 0, 0]])),
      };
    },
  );
  return {
    ...old,
    language: ENGLISH.tag,
    devices: old.devices.map(withPlatform),
    passkeys: old.passkeys.map(withPlatform),
    sleep: sleepOrNone(old.sleep),
    held,
    allowances: {},
    sweep: { live: 1, after: "", finishedToo: true },
  };
}

/** Schema 1 stored an English label, such as "Firefox on Android". */
function withPlatform({ label, ...rest }: { label: string }): Platform {
  const [name, system = null] = label.split(" on ");
  const browser = name === "A browser" ? "other" : name === "A program" ? null : name;
  return { ...rest, browser, system };
}
