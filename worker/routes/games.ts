import { Hono, type Context } from "hono";
import { findGame, GAMES } from "../../shared/games/index.ts";
import {
  AddBotSchema,
  FillSchema,
  ResizeSchema,
  SwapSchema,
  JoinSchema,
  MoveSchema,
  NewGameSchema,
} from "../../shared/protocol/requests.ts";
import type { Past, Snapshot } from "../../shared/protocol/snapshot.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Action } from "../../shared/table/actions.ts";
import { emptyTable } from "../../shared/table/lobby.ts";
import { isId, newId } from "../chance.ts";
import type { Bound } from "../http/context.ts";
import { body, sinceQuery } from "../http/input.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { handOver } from "../http/upgrade.ts";
import { identify, signedIn } from "../identity/session.ts";
import { playerOf, tableOf } from "../objects.ts";
import type { Table } from "../table/table.ts";

/** The table that the address names. An id that we could not have made wakes no object. */
export function tableIn(c: Context<Bound>): DurableObjectStub<Table> {
  const id = c.req.param("id") ?? "";
  if (!isId(id)) throw new Refused(NO_SUCH_GAME);
  return tableOf(c.env, id);
}

export async function act(c: Context<Bound>, action: Action): Promise<Snapshot> {
  const caller = await signedIn(c);
  return accepted<Snapshot>(await tableIn(c).act(caller, action));
}

export const gameRoutes = new Hono<Bound>()
  .post("/", body(NewGameSchema), async (c) => {
    const { player } = await signedIn(c);
    const request = c.req.valid("json");
    const game = findGame(request.game);
    if (!game) {
      throw new Refused(
        refuse("unknown-game", `Choose one of: ${GAMES.map(({ id }) => id).join(", ")}.`),
      );
    }
    const table = accepted(emptyTable(newId(), game, request, player));
    const host = accepted(await playerOf(c.env, player).profile());
    return c.json(
      accepted<Snapshot>(await tableOf(c.env, table.id).create(table, host, request.bots)),
      201,
    );
  })
  .get("/:id", sinceQuery, async (c) => {
    const player = (await identify(c))?.player ?? null;
    return c.json(
      accepted<Snapshot>(await tableIn(c).snapshot(player, c.req.valid("query").since)),
    );
  })
  .get("/:id/live", sinceQuery, async (c) =>
    handOver(c, tableIn(c), { caller: await identify(c), since: c.req.valid("query").since }),
  )
  .get("/:id/past", sinceQuery, async (c) => {
    const player = (await identify(c))?.player ?? null;
    return c.json(accepted<Past>(await tableIn(c).past(player, c.req.valid("query").since)));
  })
  .get("/:id/record", async (c) => c.json(accepted(await tableIn(c).record())))
  .post("/:id/join", body(JoinSchema), async (c) => {
    const profile = accepted(await playerOf(c.env, (await signedIn(c)).player).profile());
    return c.json(await act(c, { type: "join", profile, ...c.req.valid("json") }));
  })
  .post("/:id/bots", body(AddBotSchema), async (c) =>
    c.json(await act(c, { type: "add-bot", ...c.req.valid("json") })),
  )
  .post("/:id/fill", body(FillSchema), async (c) =>
    c.json(await act(c, { type: "fill", ...c.req.valid("json") })),
  )
  .post("/:id/swap", body(SwapSchema), async (c) =>
    c.json(await act(c, { type: "swap", ...c.req.valid("json") })),
  )
  .post("/:id/resize", body(ResizeSchema), async (c) =>
    c.json(await act(c, { type: "resize", ...c.req.valid("json") })),
  )
  .post("/:id/shuffle", async (c) => c.json(await act(c, { type: "shuffle" })))
  .post("/:id/start", async (c) => c.json(await act(c, { type: "start" })))
  .post("/:id/moves", body(MoveSchema), async (c) => {
    const caller = await signedIn(c);
    return c.json(accepted<Snapshot>(await tableIn(c).move(caller, c.req.valid("json"))));
  });
