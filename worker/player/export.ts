import { ok, refuse, type Result } from "../../shared/refusal.ts";
import { language } from "../../shared/wording/language.ts";
import { clubOf, type Env, playerOf, tableOf } from "../env.ts";
import * as m from "../messages.ts";
import { accountViewOf, homeOf } from "./account-view.ts";
import type { Account } from "./account.ts";
import { allowedFrom, spending } from "./allowances.ts";
import { peopleViewOf } from "./people/view.ts";
import type { PlayerStore } from "./store.ts";
import { TABLES_A_ROUND } from "./table-queue.ts";

/** A request may call only so many objects, so a longer list goes on in further parts. */
const TABLES_A_PART = 500;

const TOO_MANY_EXPORTS = refuse("rate-limited", m.tooManyExports);

/** All that is stored about a player but their secrets, as JSON. It streams, since an RPC answer holds 32 MiB. */
export function exportPart(
  account: Account,
  device: string,
  part: number,
  store: PlayerStore,
  env: Env,
): Result<ReadableStream<Uint8Array>> {
  if (allowedFrom(account, "exportedTables") > Date.now()) return TOO_MANY_EXPORTS;
  const [all, end] = [store.tables().toSorted(), (part + 1) * TABLES_A_PART];
  const tables = all.slice(end - TABLES_A_PART, end);
  store.save(spending(account, "exportedTables", tables.length, env));
  const { rest, games, clubs = [], beaten, search, languageSetting } = homeOf(account, store);
  const own = {
    format: 1,
    ...accountViewOf(account, device, env),
    ...peopleViewOf(account, store.history()),
    formerIds: account.formerIds,
    rest,
    games,
    clubs,
    beaten,
    search,
    languageSetting,
    next: end < all.length ? `/api/me/export?part=${part + 1}` : null,
  };
  const { tag } = language();

  async function* pieces(): AsyncGenerator<string> {
    const [bots, memberships] = await Promise.all([
      Promise.all((account.bots ?? []).map((bot) => playerOf(env, bot.id).botExport(bot, tag))),
      Promise.all(clubs.map(({ id }) => clubOf(env, id).belongings(account.id, tag))),
    ]);
    const head = { ...own, bots, memberships: memberships.filter(Boolean), tables: [] };
    // The last list is left open, and filled a round at a time.
    yield JSON.stringify(head, null, 1).slice(0, -"]\n}".length);
    let separator = "\n";
    for (let from = 0; from < tables.length; from += TABLES_A_ROUND) {
      const round = tables.slice(from, from + TABLES_A_ROUND);
      const found = await Promise.all(
        round.map((id) => tableOf(env, id).belongings(account.id, tag)),
      );
      for (const belongings of found.filter((one) => one !== null)) {
        yield separator + JSON.stringify(belongings, null, 1);
        separator = ",\n";
      }
    }
    yield "\n ]\n}";
  }
  return ok(streamOf(pieces()));
}

function streamOf(source: AsyncIterator<string>): ReadableStream<Uint8Array> {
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
