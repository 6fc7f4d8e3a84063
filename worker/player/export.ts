import type { AccountView } from "../../shared/protocol/account.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import type { Env } from "../env.ts";
import { tableOf } from "../objects.ts";

/** A request may call only so many objects, so a longer list goes on in further parts. */
const TABLES_A_PART = 500;
const AT_ONCE = 20;

/** All that is stored about a player but their secrets, as JSON text. */
export async function exportOf(
  account: AccountView,
  { games, rest }: Home,
  part: number,
  env: Env,
): Promise<string> {
  const end = (part + 1) * TABLES_A_PART;
  const ids = games
    .map(({ id }) => id)
    .toSorted()
    .slice(end - TABLES_A_PART, end);
  const tables: unknown[] = [];
  for (let from = 0; from < ids.length; from += AT_ONCE) {
    const batch = ids.slice(from, from + AT_ONCE);
    const found = await Promise.all(
      batch.map((id) => tableOf(env, id).belongings(account.player.id)),
    );
    tables.push(...found.filter((one) => one !== null));
  }
  const next = end < games.length ? `/api/me/export?part=${part + 1}` : null;
  return JSON.stringify({ format: 1, ...account, rest, games, tables, next }, null, 1);
}
