import { Hono } from "hono";
import {
  SeatSchema,
  AddBotSchema,
  EntropySchema,
  FillSchema,
  JoinSchema,
  LetInSchema,
  ReadySchema,
  RemoveSchema,
  ResizeSchema,
  TermsEditSchema,
  SwapSchema,
} from "../../shared/protocol/requests.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { act, actOrClose, newcomer } from "./table-calls.ts";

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
