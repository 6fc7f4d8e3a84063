import { Hono, type Context } from "hono";
import type { Game } from "../../shared/game.ts";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { isId } from "../../shared/ids.ts";
import { newSeed } from "../../shared/proof/hashes.ts";
import type { Highlights } from "../../shared/protocol/highlights.ts";
import {
  MoveSchema,
  NewGameSchema,
  PlanSchema,
  SeatSchema,
  TakeOverSchema,
  AddBotSchema,
  EntropySchema,
  FillSchema,
  JoinSchema,
  LetInSchema,
  ReadySchema,
  RemoveSchema,
  type RematchRequest,
  RematchSchema,
  ResizeSchema,
  TermsEditSchema,
  SwapSchema,
  ChatSchema,
  ConventionsSchema,
  FreeChatSchema,
  MuteSchema,
  PhraseSchema,
  NotesSchema,
} from "../../shared/protocol/requests.ts";
import type { Advice, Past, Snapshot, TalkView } from "../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../shared/record/record.ts";
import { refuse } from "../../shared/refusal.ts";
import type { Action } from "../../shared/table/actions.ts";
import { requestedTable } from "../../shared/table/lobby/lobby.ts";
import { changedRematch } from "../../shared/table/lobby/rematch.ts";
import type { TalkAction } from "../../shared/table/people/talk.ts";
import type { Profile, TableState } from "../../shared/table/state.ts";
import { newId, secureRandom } from "../chance.ts";
import { type Bound, tableOf } from "../env.ts";
import { body, sinceQuery, countIn } from "../http/input.ts";
import { perCaller, perPlayer, spend } from "../http/rates.ts";
import { accepted, NO_SUCH_GAME, Refused } from "../http/refusals.ts";
import { claimant, identify, signedIn, languageOf } from "../identity/session.ts";
import type { Caller } from "../identity/token.ts";
import * as m from "../messages.ts";
import type { Reservation } from "../player/seats.ts";
import { handOver } from "../sockets.ts";
import { gameAt } from "../table/store.ts";
import type { Table } from "../table/table.ts";
import { own } from "./player-calls.ts";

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
    if (opened) {
      const snapshot = await tableOf(c.env, id).snapshot(
        claimant(c),
        undefined,
        await languageOf(c),
      );
      return c.json(accepted<Snapshot>(snapshot), 201);
    }
    const game = gameNamed(request.game);
    const secrets = { id, seed: newSeed(secureRandom) };
    const table = accepted(requestedTable(secrets, game, request, host.id, Date.now()));
    return c.json(
      accepted<Snapshot>(
        await tableOf(c.env, table.id).create(table, host, request.bots, await languageOf(c)),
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
  const table = accepted(changedRematch(same, gameAt(same), request));
  const exactly = Object.keys(request).length > 0;
  const opened = await tableOf(c.env, table.id).create(table, player, undefined, language, exactly);
  if (opened.ok || opened.code !== NO_SUCH_GAME.code || !retry) return accepted<Snapshot>(opened);
  // The last rematch has just closed, and the old table has not heard yet.
  await tableIn(c).rematchChanged(table.id, "closed");
  return rematch(c, player, request, false);
}

export const lobbyRoutes = new Hono<Bound>()
  .post("/:id/join", body(JoinSchema), async (c) =>
    c.json(
      await act(c, {
        type: "join",
        profile: await newcomer(c, c.req.param("id")),
        ...c.req.valid("json"),
      }),
    ),
  )
  .post("/:id/entropy", body(EntropySchema), async (c) =>
    c.json(await act(c, { type: "entropy", ...c.req.valid("json") })),
  )
  .post("/:id/bots", body(AddBotSchema), async (c) =>
    c.json(await act(c, { type: "add-bot", ...c.req.valid("json") })),
  )
  .post("/:id/fill", body(FillSchema), async (c) =>
    c.json(await act(c, { type: "fill", ...c.req.valid("json") })),
  )
  .post("/:id/swap", body(SwapSchema), async (c) =>
    c.json(await act(c, { type: "swap", ...c.req.valid("json") })),
  )
  .post("/:id/terms", body(TermsEditSchema), async (c) =>
    c.json(await act(c, { type: "terms", ...c.req.valid("json") })),
  )
  .post("/:id/resize", body(ResizeSchema), async (c) =>
    c.json(await act(c, { type: "resize", ...c.req.valid("json") })),
  )
  .post("/:id/remove", body(RemoveSchema), async (c) =>
    c.json(await act(c, { type: "remove", ...c.req.valid("json") })),
  )
  .post("/:id/let-in", body(LetInSchema), async (c) =>
    c.json(await act(c, { type: "let-in", ...c.req.valid("json") })),
  )
  .post("/:id/ready", body(ReadySchema), async (c) =>
    c.json(await act(c, { type: "ready", ...c.req.valid("json") })),
  )
  .post("/:id/ask-seat", async (c) => {
    // A request adds a row to the player's list as a seat does, and so spends the same allowance.
    await newcomer(c, c.req.param("id"));
    return c.json(await act(c, { type: "ask-seat" }));
  })
  .post("/:id/unask-seat", async (c) => c.json(await act(c, { type: "unask-seat" })))
  .post("/:id/share-offer", body(SeatSchema), async (c) =>
    c.json(await act(c, { type: "share-offer", ...c.req.valid("json") })),
  )
  .post("/:id/shuffle", async (c) => c.json(await act(c, { type: "shuffle" })))
  .post("/:id/start", async (c) => c.json(await act(c, { type: "start" })))
  .post("/:id/leave", async (c) => {
    const snapshot = await actOrClose(c, { type: "leave" });
    return snapshot ? c.json(snapshot) : c.body(null, 204);
  })
  .post("/:id/cancel", async (c) => {
    await actOrClose(c, { type: "cancel" });
    return c.body(null, 204);
  });

/** The table that the address names. */
export function tableIn(c: Context<Bound>): DurableObjectStub<Table> {
  return tableOf(c.env, tableIdIn(c));
}

/** An id that we could not have made wakes no object. */
export function tableIdIn(c: Context<Bound>): string {
  const id = c.req.param("id") ?? "";
  if (!isId(id)) throw new Refused(NO_SUCH_GAME);
  return id;
}

/** The caller as a table should know them when they sit down. */
export function newcomer(c: Context<Bound>, table?: string): Promise<Profile> {
  return own<Profile>(c, (me, device, language) => me.sitDown(device, table, language));
}

type ActionType = (Action | TalkAction)["type"];

/** These reach everyone at the table, so each costs several times what a move does. */
const ANNOUNCEMENTS: ReadonlySet<ActionType> = new Set([
  "chat",
  "phrase",
  "free-chat",
  "conventions",
  "propose",
  "resume",
  "more-time",
  "swap",
  "shuffle",
  "resize",
  "terms",
  "remove",
  "ready",
  "ask-seat",
  "share-offer",
  "offer",
  "withdraw",
]);

/** The caller of a request that writes to a table. */
export async function actor(c: Context<Bound>, action?: ActionType): Promise<Caller> {
  const caller = await signedIn(c);
  if (action && ANNOUNCEMENTS.has(action)) await spend(c, "ANNOUNCEMENTS", caller.player);
  await spend(c, "ACTIONS", caller.player);
  return caller;
}

/** Gives `null` if the action closed the table. */
export async function actOrClose(c: Context<Bound>, action: Action): Promise<Snapshot | null> {
  const caller = await actor(c, action.type);
  return accepted<Snapshot | null>(await tableIn(c).perform(caller, action, await languageOf(c)));
}

export async function act(c: Context<Bound>, action: Action): Promise<Snapshot> {
  const snapshot = await actOrClose(c, action);
  if (!snapshot) throw new Refused(NO_SUCH_GAME);
  return snapshot;
}

export async function talk(c: Context<Bound>, action?: TalkAction): Promise<TalkView> {
  const caller = await (action ? actor(c, action.type) : signedIn(c));
  return accepted<TalkView>(
    await tableIn(c).converse(caller, action, countIn(c, "lines"), await languageOf(c)),
  );
}

export const talkRoutes = new Hono<Bound>()
  .get("/:id/talk", async (c) => c.json(await talk(c)))
  .post("/:id/chat", body(ChatSchema), async (c) =>
    c.json(await talk(c, { type: "chat", ...c.req.valid("json") })),
  )
  .post("/:id/phrase", body(PhraseSchema), async (c) =>
    c.json(await talk(c, { type: "phrase", ...c.req.valid("json") })),
  )
  .post("/:id/free-chat", body(FreeChatSchema), async (c) =>
    c.json(await talk(c, { type: "free-chat", ...c.req.valid("json") })),
  )
  .post("/:id/conventions", body(ConventionsSchema), async (c) =>
    c.json(await talk(c, { type: "conventions", ...c.req.valid("json") })),
  )
  .post("/:id/notes", body(NotesSchema), async (c) =>
    c.json(await talk(c, { type: "notes", ...c.req.valid("json") })),
  )
  .post("/:id/mute", body(MuteSchema), async (c) =>
    c.json(await talk(c, { type: "mute", ...c.req.valid("json") })),
  );
