import { Hono } from "hono";
import { SignUpSchema, SubscriptionSchema } from "../../shared/protocol/requests.ts";
import { newId } from "../chance.ts";
import type { Bound } from "../http/context.ts";
import { body } from "../http/input.ts";
import { accepted } from "../http/refusals.ts";
import { openSession, signedIn } from "../identity/session.ts";
import { playerOf } from "../objects.ts";
import { checkSubscription } from "../push/subscription.ts";

export const meRoutes = new Hono<Bound>()
  .post("/", body(SignUpSchema), async (c) => {
    const player = { id: newId(), name: c.req.valid("json").name };
    const device = newId();
    await playerOf(c.env, player.id).create(player, device);
    return c.json({ player, token: openSession(c, { player: player.id, device }) }, 201);
  })
  .get("/", async (c) => {
    const { player } = await signedIn(c, 0);
    return c.json(accepted(await playerOf(c.env, player).home()));
  })
  .put("/push", body(SubscriptionSchema), async (c) => {
    const { player, device } = await signedIn(c, 0);
    const subscription = accepted(
      await checkSubscription(c.req.valid("json"), c.env.PUSH_ALLOWED_ORIGINS),
    );
    const site = new URL(c.req.url).origin;
    await playerOf(c.env, player).subscribe(device, { ...subscription, site });
    return c.body(null, 204);
  });
