import { Hono, type Context } from "hono";
import {
  ChatSchema,
  ConventionsSchema,
  FreeChatSchema,
  MuteSchema,
  PhraseSchema,
  NotesSchema,
} from "../../shared/protocol/requests.ts";
import type { TalkView } from "../../shared/protocol/snapshot.ts";
import type { TalkAction } from "../../shared/table/people/talk.ts";
import type { Bound } from "../env.ts";
import { body, countIn } from "../http/input.ts";
import { accepted } from "../http/refusals.ts";
import { signedIn, languageOf } from "../identity/session.ts";
import { actor, tableIn } from "./table-calls.ts";

async function talk(c: Context<Bound>, action?: TalkAction): Promise<TalkView> {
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
