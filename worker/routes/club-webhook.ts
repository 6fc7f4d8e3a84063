import { Hono } from "hono";
import type { ClubView } from "../../shared/protocol/club.ts";
import { NewClubWebhookSchema, WebhookChoicesSchema } from "../../shared/protocol/club-webhook.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { perPlayer } from "../http/rates.ts";
import { accepted } from "../http/refusals.ts";
import { languageOf, signedIn } from "../identity/session.ts";
import { serviceAt } from "../push/webhook.ts";
import { act, clubIn } from "./clubs.ts";
import { siteOf } from "./player-calls.ts";

const edits = perPlayer("EDITS");

export const clubWebhookRoutes = new Hono<Bound>()
  .put("/:id/webhook", edits, body(NewClubWebhookSchema), async (c) => {
    await signedIn(c);
    const { url, service: chosen, holdUps } = c.req.valid("json");
    const service = accepted(serviceAt(url, chosen, c.env.WEBHOOK_ALLOWED_ORIGINS));
    const setting = { url, service, holdUps, site: siteOf(c), language: await languageOf(c) };
    return act(c, { type: "webhook", setting });
  })
  .patch("/:id/webhook", edits, body(WebhookChoicesSchema), (c) =>
    act(c, { type: "hold-ups", ...c.req.valid("json") }),
  )
  .delete("/:id/webhook", edits, (c) => act(c, { type: "webhook", setting: null }))
  .post("/:id/webhook/test", perPlayer("COSTLY_REQUESTS"), async (c) => {
    const caller = await signedIn(c);
    return c.json(accepted<ClubView>(await clubIn(c).testWebhook(caller, await languageOf(c))));
  });
