import { Hono, type Context } from "hono";
import {
  type BotList,
  type BotToken,
  type BotView,
  NewBotSchema,
  NewBotTokenSchema,
  SeatBotSchema,
} from "../../shared/protocol/bots.ts";
import type { Profile } from "../../shared/table/state.ts";
import { newId } from "../chance.ts";
import { type Bound, playerOf } from "../env.ts";
import { body } from "../http/input.ts";
import { perPlayer } from "../http/rates.ts";
import { accepted, Refused } from "../http/refusals.ts";
import { languageOf } from "../identity/session.ts";
import { derivedId, writeBotToken } from "../identity/token.ts";
import { NO_SUCH_BOT, type OwnedBot } from "../player/bots/bot-account.ts";
import { own } from "./player-calls.ts";
import { act, tableIdIn } from "./table-calls.ts";

function ownedBots(c: Context<Bound>): Promise<OwnedBot[]> {
  return own<OwnedBot[]>(c, (me, device, language) => me.bots(device, language));
}

async function ownedBot(c: Context<Bound>, id: string): Promise<OwnedBot> {
  const bot = (await ownedBots(c)).find((one) => one.id === id);
  if (!bot) throw new Refused(NO_SUCH_BOT);
  return bot;
}

async function listOf(c: Context<Bound>): Promise<BotList> {
  const bots = await ownedBots(c);
  return { bots: await Promise.all(bots.map((bot) => playerOf(c.env, bot.id).botView(bot))) };
}

async function setDevice(
  c: Context<Bound>,
  bot: OwnedBot,
  device: string | null,
): Promise<BotView> {
  const language = await languageOf(c);
  return accepted<BotView>(await playerOf(c.env, bot.id).setBotDevice(bot, device, language));
}

/** The token is derived from the request, so a retry gets the same one and none is stored. */
async function newToken(c: Context<Bound>, bot: OwnedBot, request: string): Promise<BotToken> {
  const secret = c.env.TOKEN_SECRET;
  const device = derivedId(["bot", bot.id, request], secret);
  return {
    bot: await setDevice(c, bot, device),
    token: writeBotToken({ player: bot.id, device }, secret),
  };
}

export const botRoutes = new Hono<Bound>()
  .get("/me/bots", perPlayer("LOG_READS"), async (c) => c.json(await listOf(c)))
  .post("/me/bots", perPlayer("EDITS"), body(NewBotSchema), async (c) => {
    const { name, id: request = newId() } = c.req.valid("json");
    const bot = await own<OwnedBot>(c, (me, device, language) =>
      me.addBot(device, { name, request }, language),
    );
    return c.json(await newToken(c, bot, request), 201);
  })
  .delete("/me/bots/:id", perPlayer("EDITS"), async (c) => {
    await own<null>(c, (me, device, language) => me.deleteBot(device, c.req.param("id"), language));
    return c.json(await listOf(c));
  })
  .post("/me/bots/:id/token", perPlayer("EDITS"), body(NewBotTokenSchema), async (c) => {
    const bot = await ownedBot(c, c.req.param("id"));
    return c.json(await newToken(c, bot, c.req.valid("json").id ?? newId()));
  })
  .delete("/me/bots/:id/token", perPlayer("EDITS"), async (c) => {
    await setDevice(c, await ownedBot(c, c.req.param("id")), null);
    return c.json(await listOf(c));
  });

export const botSeatRoutes = new Hono<Bound>().post(
  "/:id/seat-bot",
  perPlayer("ANNOUNCEMENTS"),
  body(SeatBotSchema),
  async (c) => {
    const { bot: id, seat } = c.req.valid("json");
    const bot = await ownedBot(c, id);
    const profile = accepted<Profile>(
      await playerOf(c.env, bot.id).seatBot(bot, tableIdIn(c), await languageOf(c)),
    );
    return c.json(await act(c, { type: "seat-bot", profile, seat }));
  },
);
