import { Hono } from "hono";
import { AnswerSchema, MoreTimeSchema, ProposeSchema } from "../../shared/protocol/requests.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { act } from "./games.ts";

export const agreementRoutes = new Hono<Bound>()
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
