import { Hono } from "hono";
import {
  ChatSchema,
  ConventionsSchema,
  MuteSchema,
  NotesSchema,
} from "../../shared/protocol/requests.ts";
import type { Bound } from "../http/context.ts";
import { body } from "../http/input.ts";
import { talk } from "./table-calls.ts";

export const talkRoutes = new Hono<Bound>()
  .get("/:id/talk", async (c) => c.json(await talk(c)))
  .post("/:id/chat", body(ChatSchema), async (c) =>
    c.json(await talk(c, { type: "chat", ...c.req.valid("json") })),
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
