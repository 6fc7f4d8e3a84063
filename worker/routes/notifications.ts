import { Hono } from "hono";
import {
  KindsSchema,
  SomeKindsSchema,
  WebhookSchema,
  type Delivery,
} from "../../shared/protocol/account.ts";
import { SubscriptionSchema } from "../../shared/protocol/requests.ts";
import type { Bound } from "../env.ts";
import { body } from "../http/input.ts";
import { perPlayer } from "../http/rates.ts";
import { accepted } from "../http/refusals.ts";
import { signedIn } from "../identity/session.ts";
import { WEBHOOK } from "../player/channels.ts";
import { checkSubscription } from "../push/web-push.ts";
import { serviceAt } from "../push/webhook.ts";
import { edit, own, siteOf } from "./player-calls.ts";

export const notificationRoutes = new Hono<Bound>()
  .put("/push", body(SubscriptionSchema), async (c) => {
    await signedIn(c);
    const checked = accepted(
      await checkSubscription(c.req.valid("json"), c.env.PUSH_ALLOWED_ORIGINS),
    );
    await edit(c, { type: "subscribe", subscription: { ...checked, site: siteOf(c) } });
    return c.body(null, 204);
  })
  .delete("/push", async (c) => {
    await edit(c, { type: "unsubscribe" });
    return c.body(null, 204);
  })
  .post("/push/test", perPlayer("COSTLY_REQUESTS"), async (c) =>
    c.json(
      await own<Delivery>(c, (me, device, language) => me.tryChannel(device, device, language)),
    ),
  )
  .put("/kinds", body(KindsSchema), async (c) =>
    c.json(await edit(c, { type: "kinds", kinds: c.req.valid("json") })),
  )
  .patch("/kinds", body(SomeKindsSchema), async (c) =>
    c.json(await edit(c, { type: "kinds", kinds: c.req.valid("json") })),
  )
  .put("/webhook", body(WebhookSchema), async (c) => {
    await signedIn(c);
    const { url, service: chosen } = c.req.valid("json");
    const service = accepted(serviceAt(url, chosen, c.env.WEBHOOK_ALLOWED_ORIGINS));
    const webhook = { url, service, site: siteOf(c) };
    return c.json(await edit(c, { type: "webhook", webhook }));
  })
  .delete("/webhook", async (c) => c.json(await edit(c, { type: "webhook", webhook: null })))
  .post("/webhook/test", perPlayer("COSTLY_REQUESTS"), async (c) =>
    c.json(
      await own<Delivery>(c, (me, device, language) => me.tryChannel(device, WEBHOOK, language)),
    ),
  );
