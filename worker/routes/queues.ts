import { type Context, Hono, type MiddlewareHandler } from "hono";
import { findGame } from "../../shared/games/index.ts";
import { NewSearchSchema } from "../../shared/protocol/requests.ts";
import type { Queues, SearchView } from "../../shared/protocol/search.ts";
import { OPEN_PACES, queueId } from "../../shared/queue/terms.ts";
import { refuse } from "../../shared/refusal.ts";
import { type Bound, hasOpenTables, queueOf } from "../env.ts";
import { body } from "../http/input.ts";
import { perCaller, perPlayer, spend } from "../http/rates.ts";
import { Refused } from "../http/refusals.ts";
import { signedIn } from "../identity/session.ts";
import * as m from "../messages.ts";
import type { Search } from "../player/search.ts";
import { gameNamed } from "./games.ts";
import { own } from "./player-calls.ts";

const NO_OPEN_TABLES = refuse("no-open-tables", m.noOpenTables);

const unlessOff: MiddlewareHandler<Bound> = async (c, next) => {
  if (!hasOpenTables(c.env)) throw new Refused(NO_OPEN_TABLES);
  await next();
};

function follow(c: Context<Bound>, wish?: Search["wish"]): Promise<SearchView> {
  return own<SearchView>(c, (me, device, language) => me.followSearch(device, wish, language));
}

export const queueRoutes = new Hono<Bound>()
  .get("/queues", (c) => c.json({ available: hasOpenTables(c.env) }))
  .get("/queues/:id/waiting", unlessOff, perCaller("LOG_READS"), async (c) => {
    const game = findGame(c.req.param("id"))?.id;
    if (!game) throw new Refused(refuse("not-found", m.notFound));
    const queues: Queues["queues"] = await Promise.all(
      OPEN_PACES.map(async (secondsPerMove) => {
        const terms = { game, secondsPerMove };
        return { ...terms, waiting: await queueOf(c.env, queueId(terms)).count() };
      }),
    );
    return c.json({ queues });
  })
  .post("/me/search", unlessOff, perPlayer("NEW_GAMES"), body(NewSearchSchema), async (c) => {
    const request = c.req.valid("json");
    gameNamed(request.game);
    return c.json(
      await own<SearchView>(c, (me, device, language) => me.beginSearch(device, request, language)),
    );
  })
  .get("/me/search", unlessOff, async (c) => {
    // A waiting page asks every few seconds, so this is counted apart from what a player asks to read.
    await spend(c, "LOG_READS", `search ${(await signedIn(c)).player}`);
    return c.json(await follow(c));
  })
  .post("/me/search/bots", unlessOff, perPlayer("EDITS"), async (c) =>
    c.json(await follow(c, "bots")),
  )
  .delete("/me/search", perPlayer("EDITS"), async (c) => c.json(await follow(c, "leave")));
