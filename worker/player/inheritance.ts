import { LIMITS } from "../../shared/limits.ts";
import { queueId } from "../../shared/queue/terms.ts";
import { type Env, playerOf, queueOf } from "../env.ts";
import { type Account, chosenLanguage } from "./account.ts";
import type { OwnedBot } from "./bots/bot-account.ts";
import { type Block, withBlocks } from "./people/blocks.ts";
import { type Search, wishing } from "./search.ts";
import type { PlayerStore } from "./store.ts";

/** What a retired player keeps, besides seats, until their heir has it or it has been ended. */
export interface Inheritance {
  readonly blocks?: readonly Block[];
  readonly bots?: readonly OwnedBot[];
  readonly legacy?: {
    /** Their ids, which others may have blocked. */
    readonly ids: readonly string[];
    readonly search?: Search;
    /** The language that they chose, for an heir who has chosen none. */
    readonly language?: string | null;
  };
}

export function inheritanceOf(account: Account, heir: string | null): Inheritance {
  const { id, blocks, bots, formerIds = [] } = account;
  const search = account.search?.table ? undefined : account.search;
  const legacy = { ids: [...formerIds, id], search, language: chosenLanguage(account) };
  return heir ? { blocks, bots, legacy } : { bots, legacy: search && legacy };
}

export function hasInheritance({ blocks, bots, legacy }: Inheritance): boolean {
  return Boolean(blocks || bots || legacy);
}

/** Every step can be repeated. An heir who has retired meanwhile takes nothing, and the next alarm finds their own. */
export async function bequeath(
  store: PlayerStore,
  heir: string | undefined,
  env: Env,
): Promise<void> {
  await leaveQueue(store, env);
  const { blocks, bots = [], legacy } = store.retired ?? {};
  const unwanted = heir ? await playerOf(env, heir).inherit({ blocks, bots, legacy }) : bots;
  if (!unwanted) return;
  await Promise.all(unwanted.map((bot) => playerOf(env, bot.id).endBot(bot)));
  if (store.retired)
    store.retire({ ...store.retired, blocks: undefined, bots: undefined, legacy: undefined });
}

async function leaveQueue(store: PlayerStore, env: Env): Promise<void> {
  if (!store.retired?.legacy?.search) return;
  const { terms, ticket } = store.retired.legacy.search;
  const { status } = await queueOf(env, queueId(terms)).leave({ ticket, player: store.retired.id });
  if (status !== "out") dropSeatedSearch(store, ticket);
}

/** A retired player's search that was seated just in time is over: the heir gets its table instead. */
export function dropSeatedSearch(store: PlayerStore, ticket: string): void {
  const { retired } = store;
  if (retired?.legacy?.search?.ticket === ticket)
    store.retire({ ...retired, legacy: { ...retired.legacy, search: undefined } });
}

/** Gives the bots that there is no room for, or `null` if this player has retired too. */
export function inherit(
  store: PlayerStore,
  { blocks = [], bots = [], legacy = { ids: [] } }: Inheritance,
): OwnedBot[] | null {
  const { account } = store;
  if (!account) return null;
  const { bots: own = [], formerIds = [] } = account;
  const allBots = [...own, ...bots.filter(({ id }) => !own.some((one) => one.id === id))];
  store.save({
    ...withBlocks(account, [...(account.blocks ?? []), ...blocks]),
    bots: allBots.slice(0, LIMITS.bots.afterMerges),
    formerIds: [...new Set([...formerIds, ...legacy.ids])].slice(-LIMITS.formerIds),
    search: searchAfterMerge(account.search, legacy.search),
    ...(legacy.language &&
      !chosenLanguage(account) && { language: legacy.language, languageChosen: true }),
  });
  return allBots.slice(LIMITS.bots.afterMerges);
}

/** An heir who has a search of their own keeps that one. */
function searchAfterMerge(own?: Search, guests?: Search): Search | undefined {
  const keepsOwn = own && (!own.table || own.ticket === guests?.ticket);
  return keepsOwn || !guests || guests.wish === "leave" ? own : wishing(guests, guests.wish);
}
