import type { AccountView } from "../../shared/protocol/account.ts";
import type { PeopleView } from "../../shared/protocol/people.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { language } from "../../shared/wording/language.ts";
import { clubOf, type Env, playerOf, tableOf } from "../env.ts";
import type { Account } from "./account.ts";
import { TABLES_A_ROUND } from "./table-queue.ts";

/** A request may call only so many objects, so a longer list goes on in further parts. */
const TABLES_A_PART = 500;

export interface ExportPart {
  readonly tables: readonly string[];
  /** The address of the next part. */
  readonly next: string | null;
}

export function partOf(tables: readonly string[], part: number): ExportPart {
  const end = (part + 1) * TABLES_A_PART;
  return {
    tables: tables.toSorted().slice(end - TABLES_A_PART, end),
    next: end < tables.length ? `/api/me/export?part=${part + 1}` : null,
  };
}

/** All that is stored about a player but their secrets, as JSON. It streams, since an RPC answer holds 32 MiB. */
export function exportOf(
  { bots = [], ...account }: AccountView & PeopleView & Pick<Account, "formerIds" | "bots">,
  { games, clubs, beaten, rest, search }: Home,
  { tables, next }: ExportPart,
  env: Env,
): ReadableStream<Uint8Array> {
  const head = JSON.stringify(
    { format: 1, ...account, rest, games, clubs, beaten, search, next },
    null,
    1,
  );
  const { tag } = language();
  async function* pieces(): AsyncGenerator<string> {
    const memberships = await Promise.all(
      (clubs ?? []).map(({ id }) => clubOf(env, id).belongings(account.player.id, tag)),
    );
    const inClubs = JSON.stringify(memberships.filter(Boolean), null, 1);
    const owned = await Promise.all(bots.map((bot) => playerOf(env, bot.id).botExport(bot, tag)));
    yield `${head.slice(0, -2)},\n "bots": ${JSON.stringify(owned, null, 1)}`;
    yield `,\n "memberships": ${inClubs},\n "tables": [`;
    let separator = "\n";
    for (let from = 0; from < tables.length; from += TABLES_A_ROUND) {
      const round = tables.slice(from, from + TABLES_A_ROUND);
      const found = await Promise.all(
        round.map((id) => tableOf(env, id).belongings(account.player.id, tag)),
      );
      for (const belongings of found.filter((one) => one !== null)) {
        yield separator + JSON.stringify(belongings, null, 1);
        separator = ",\n";
      }
    }
    yield "\n ]\n}";
  }
  const source = pieces();
  return new ReadableStream({
    type: "bytes",
    async pull(controller) {
      const { done, value } = await source.next();
      if (!done) return controller.enqueue(new TextEncoder().encode(value));
      controller.close();
      controller.byobRequest?.respond(0);
    },
  });
}
