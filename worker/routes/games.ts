import { Hono, type Context } from "hono";
import type { Game } from "../../shared/game.ts";
import { findGame, gameOf, GAMES } from "../../shared/games/index.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import type { Highlights } from "../../shared/protocol/highlights.ts";
import {
  AnswerSchema,
  MoreTimeSchema,
  MoveSchema,
  NewGameSchema,
  PlanSchema,
  ProposeSchema,
  type RematchRequest,
  RematchSchema,
  SeatSchema,
  TakeOverSchema,
} from "../../shared/protocol/requests.ts";
import type { Advice, Past, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { refuse } from "../../shared/refusal.ts";
import { requestedTable } from "../../shared/table/lobby/lobby.ts";
import { changedRematch } from "../../shared/table/lobby/rematch.ts";
import type { Profile, TableState } from "../../shared/table/state.ts";
import { newId, secureRandom } from "../chance.ts";
import { type Bound, tableOf } from "../env.ts";
import { body, sinceQuery, countIn } from "../http/input.ts";
import { perCaller, perPlayer, spend } from "../http/rates.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { claimant, identify, signedIn, languageOf } from "../identity/session.ts";
import * as m from "../messages.ts";
import type { Reservation } from "../player/seats.ts";
import { handOver } from "../sockets.ts";
import { own } from "./player-calls.ts";
import { act, actor, newcomer, tableIn } from "./table-calls.ts";

const UNKNOWN_GAME = refuse("unknown-game", () =>
  m.unknownGame({ games: GAMES.map(({ id }) => id).join(", ") }),
);

export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (!game) throw new Refused(UNKNOWN_GAME);
  return game;
}

export const gameRoutes = new Hono<Bound>()
  .post("/", perPlayer("NEW_GAMES"), body(NewGameSchema), async (c) => {
    const request = c.req.valid("json");
    const {
      host,
      table: id,
      opened,
    } = await own<Reservation>(c, (me, device, language) =>
      me.reserveTable(device, request.id, language),
    );
    const [object, language] = [tableOf(c.env, id), await languageOf(c)];
    if (opened)
      return c.json(
        accepted<Snapshot>(await object.snapshot(claimant(c), undefined, language)),
        201,
      );
    const secrets = { id, seed: newSeed(secureRandom) };
    const table = accepted(
      requestedTable(secrets, gameNamed(request.game), request, host.id, Date.now()),
    );
    return c.json(
      accepted<Snapshot>(await object.create(table, host, request.bots, language)),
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
          countIn(c, "shown"),
        ),
      ),
    ),
  )
  .get("/:id/live", sinceQuery, async (c) =>
    handOver(c, tableIn(c), {
      caller: await identify(c),
      language: await languageOf(c),
      since: c.req.valid("query").since,
      shown: countIn(c, "shown"),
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
  .get("/:id/advice", async (c) => {
    const caller = await signedIn(c);
    // A page asks after every move, so this is counted apart from what a player asks to read.
    await spend(c, "LOG_READS", `advice ${caller.player}`);
    return c.json(accepted<Advice>(await tableIn(c).advice(caller, await languageOf(c))));
  })
  .get("/:id/highlights", perCaller("LOG_READS"), async (c) =>
    c.json(
      accepted<Highlights>(await tableIn(c).highlights(await identify(c), await languageOf(c))),
    ),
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
  .post("/:id/rematch", perPlayer("NEW_GAMES"), body(RematchSchema), async (c) =>
    c.json(await rematch(c, await newcomer(c), c.req.valid("json"))),
  )
  .post("/:id/propose", body(ProposeSchema), async (c) =>
    c.json(await act(c, { type: "propose", ...c.req.valid("json") })),
  )
  .post("/:id/answer", body(AnswerSchema), async (c) =>
    c.json(await act(c, { type: "answer", ...c.req.valid("json") })),
  )
  .post("/:id/resume", async (c) => c.json(await act(c, { type: "resume" })))
  .post("/:id/more-time", body(MoreTimeSchema), async (c) =>
    c.json(await act(c, { type: "more-time", ...c.req.valid("json") })),
  );

async function rematch(
  c: Context<Bound>,
  player: Profile,
  request: RematchRequest,
  retry = true,
): Promise<Snapshot> {
  const language = await languageOf(c);
  const same = accepted<TableState>(
    await tableIn(c).offerRematch(await signedIn(c), newId(), language),
  );
  const table = accepted(changedRematch(same, gameOf(same), request));
  const exactly = Object.keys(request).length > 0;
  const opened = await tableOf(c.env, table.id).create(table, player, undefined, language, exactly);
  if (opened.ok || opened.code !== NO_SUCH_GAME.code || !retry) return accepted<Snapshot>(opened);
  // The last rematch has just closed, and the old table has not heard yet.
  await tableIn(c).rematchChanged(table.id, "closed");
  return rematch(c, player, request, false);
}
