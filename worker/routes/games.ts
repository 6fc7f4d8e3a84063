import { Hono, type Context } from "hono";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import {
  MoveSchema,
  NewGameSchema,
  PlanSchema,
  SeatSchema,
  TakeOverSchema,
} from "../../shared/protocol/requests.ts";
import type { Past, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { refuse } from "../../shared/refusal.ts";
import { requestedTable } from "../../shared/table/lobby/lobby.ts";
import type { Profile, TableState } from "../../shared/table/state.ts";
import { newId, secureRandom } from "../chance.ts";
import type { Bound } from "../http/context.ts";
import { body, sinceQuery } from "../http/input.ts";
import { perCaller, perPlayer } from "../http/rates.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { handOver } from "../http/upgrade.ts";
import { claimant, identify, signedIn, languageOf } from "../identity/session.ts";
import { tableOf } from "../objects.ts";
import { act, actor, newcomer, tableIn } from "./table-calls.ts";
import { derivedId } from "../identity/token.ts";
import * as m from "../messages.ts";

const UNKNOWN_GAME = refuse("unknown-game", () =>
  m.unknownGame({ games: GAMES.map(({ id }) => id).join(", ") }),
);

export const gameRoutes = new Hono<Bound>()
  .post("/", perPlayer("NEW_GAMES"), body(NewGameSchema), async (c) => {
    const request = c.req.valid("json");
    const id = request.id
      ? derivedId(["game", claimant(c).player, request.id], c.env.TOKEN_SECRET)
      : newId();
    const host = await newcomer(c, id);
    const game = findGame(request.game);
    if (!game) throw new Refused(UNKNOWN_GAME);
    const secrets = { id, seed: newSeed(secureRandom) };
    const table = accepted(requestedTable(secrets, game, request, host.id, Date.now()));
    return c.json(
      accepted<Snapshot>(
        await tableOf(c.env, table.id).open(table, host, request.bots, await languageOf(c)),
      ),
      201,
    );
  })
  .get("/:id", sinceQuery, async (c) =>
    c.json(
      accepted<Snapshot>(
        await tableIn(c).snapshot(
          await identify(c),
          c.req.valid("query").since,
          await languageOf(c),
        ),
      ),
    ),
  )
  .get("/:id/live", sinceQuery, async (c) =>
    handOver(c, tableIn(c), {
      caller: await identify(c),
      language: await languageOf(c),
      since: c.req.valid("query").since,
    }),
  )
  .get("/:id/past", perCaller("LOG_READS"), sinceQuery, async (c) =>
    c.json(
      accepted<Past>(
        await tableIn(c).past(await identify(c), c.req.valid("query").since, await languageOf(c)),
      ),
    ),
  )
  .get("/:id/record", perCaller("LOG_READS"), async (c) =>
    c.json(accepted<GameRecord>(await tableIn(c).record(await languageOf(c)))),
  )
  .post("/:id/moves", body(MoveSchema), async (c) => {
    const caller = await actor(c);
    return c.json(
      accepted<Snapshot>(await tableIn(c).move(caller, c.req.valid("json"), await languageOf(c))),
    );
  })
  .post("/:id/plan", body(PlanSchema), async (c) =>
    c.json(await act(c, { type: "plan", ...c.req.valid("json") })),
  )
  .post("/:id/nudge", body(SeatSchema), async (c) =>
    c.json(await act(c, { type: "nudge", ...c.req.valid("json") })),
  )
  .post("/:id/stand-in", body(SeatSchema), async (c) =>
    c.json(await act(c, { type: "stand-in", ...c.req.valid("json") })),
  )
  .post("/:id/offer", body(SeatSchema), async (c) =>
    c.json(await act(c, { type: "offer", ...c.req.valid("json") })),
  )
  .post("/:id/withdraw", body(SeatSchema), async (c) =>
    c.json(await act(c, { type: "withdraw", ...c.req.valid("json") })),
  )
  .post("/:id/take-over", body(TakeOverSchema), async (c) =>
    c.json(await act(c, { type: "take-over", profile: await newcomer(c), ...c.req.valid("json") })),
  )
  .post("/:id/return", async (c) => c.json(await act(c, { type: "return" })))
  .post("/:id/resign", async (c) => c.json(await act(c, { type: "resign" })))
  .post("/:id/rematch", perPlayer("NEW_GAMES"), async (c) =>
    c.json(await rematch(c, await newcomer(c))),
  );

async function rematch(c: Context<Bound>, player: Profile, retry = true): Promise<Snapshot> {
  const language = await languageOf(c);
  const table = accepted<TableState>(
    await tableIn(c).rematch(await signedIn(c), newId(), language),
  );
  const opened = await tableOf(c.env, table.id).open(table, player, undefined, language);
  if (opened.ok || opened.code !== NO_SUCH_GAME.code || !retry) return accepted<Snapshot>(opened);
  // The last rematch has just closed, and the old table has not heard yet.
  await tableIn(c).rematchChanged(table.id, "closed");
  return rematch(c, player, false);
}
