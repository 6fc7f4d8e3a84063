import { Hono } from "hono";
import { AttendanceSchema, NightPlanSchema } from "../../shared/protocol/night.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { perCaller, perPlayer } from "../http/rates.ts";
import { accepted } from "../http/refusals.ts";
import { act, clubIn, visitOf } from "./clubs.ts";
import { siteOf } from "./player-calls.ts";

const edits = perPlayer("EDITS");

export const clubNightRoutes = new Hono<Bound>()
  .put("/:id/night", edits, body(NightPlanSchema), (c) =>
    act(c, { type: "night", plan: c.req.valid("json") }),
  )
  .delete("/:id/night", edits, (c) => act(c, { type: "night", plan: null }))
  .post("/:id/night/presence", perPlayer("ACTIONS"), body(AttendanceSchema), (c) =>
    act(c, { type: "attend", ...c.req.valid("json") }),
  )
  .get("/:id/night.ics", perCaller("LOG_READS"), async (c) =>
    c.body(accepted<string>(await clubIn(c).calendar(await visitOf(c), siteOf(c))), 200, {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="game-night.ics"',
    }),
  );
