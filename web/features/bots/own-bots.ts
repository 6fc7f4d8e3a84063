import { createSignal } from "solid-js";
import type { BotList, BotToken, BotView } from "../../../shared/protocol/bots.ts";
import type { Result } from "../../../shared/refusal.ts";
import { deleteBot, deleteToken, getBots, postBot, postToken } from "../../client/bots.ts";
import { useClient } from "../../client/index.ts";

type Done = Promise<Result<unknown>>;

export interface OwnBots {
  /** `undefined` until it has loaded. */
  list(): readonly BotView[] | undefined;
  /** A token that was made on this page, while it is still the bot's. It is never stored. */
  tokenOf(bot: BotView): string | undefined;
  load(): Done;
  make(name: string): Done;
  renew(id: string): Done;
  revoke(id: string): Done;
  remove(id: string): Done;
}

export function createOwnBots(): OwnBots {
  const { api } = useClient();
  const [list, setList] = createSignal<readonly BotView[]>();
  const [issued, setIssued] = createSignal<readonly BotToken[]>([]);

  function listed(result: Result<BotList>): Result<BotList> {
    if (result.ok) setList(result.value.bots);
    return result;
  }

  function shown(result: Result<BotToken>): Result<BotToken> {
    if (!result.ok) return result;
    const { bot } = result.value;
    setIssued((earlier) => [result.value, ...earlier]);
    setList((bots = []) =>
      [...bots.filter(({ id }) => id !== bot.id), bot].toSorted(
        (a, b) => a.createdAt - b.createdAt,
      ),
    );
    return result;
  }

  return {
    list,
    tokenOf: ({ id, tokenAt }) =>
      issued().find(({ bot }) => bot.id === id && bot.tokenAt === tokenAt)?.token,
    load: () => getBots(api).then(listed),
    make: (name) => postBot(api, name).then(shown),
    renew: (id) => postToken(api, id).then(shown),
    revoke: (id) => deleteToken(api, id).then(listed),
    remove: (id) => deleteBot(api, id).then(listed),
  };
}
