import { LIMITS } from "../../../shared/limits.ts";
import { ok, refuse, type Result } from "../../../shared/refusal.ts";
import { newId } from "../../chance.ts";
import { type Env, playerOf } from "../../env.ts";
import * as m from "../../messages.ts";
import type { Account } from "../account.ts";
import type { PlayerStore } from "../store.ts";
import type { OwnedBot } from "./bot-account.ts";

const TOO_MANY_BOTS = refuse("too-many-bots", () => m.tooManyBots({ count: LIMITS.bots.made }));

/** Lists a bot before it has an account, so that none is ever without an owner. A repeat of `request` gives the same. */
export function addBot(
  account: Account,
  { name, request }: Pick<OwnedBot, "name" | "request">,
  store: PlayerStore,
): Result<OwnedBot> {
  const { bots = [] } = account;
  const earlier = bots.find((one) => one.request === request);
  if (earlier) return ok(earlier);
  if (bots.length >= LIMITS.bots.made) return TOO_MANY_BOTS;
  const bot = { id: newId(), name, createdAt: Date.now(), request };
  store.save({ ...account, bots: [...bots, bot] });
  return ok(bot);
}

/** A bot stays listed until its account has gone. Deleting it twice is harmless. */
export async function deleteBot(store: PlayerStore, id: string, env: Env): Promise<void> {
  const bot = store.account?.bots?.find((one) => one.id === id);
  if (!bot) return;
  await playerOf(env, id).endBot(bot);
  store.update((account) => ({ ...account, bots: account.bots?.filter((one) => one.id !== id) }));
}
