import { Hono, type Context } from "hono";
import {
  HolidaySchema,
  SignUpSchema,
  SleepSchema,
  SubscriptionSchema,
} from "../../shared/protocol/requests.ts";
import type { Home } from "../../shared/protocol/snapshot.ts";
import { newId } from "../chance.ts";
import type { Bound } from "../http/context.ts";
import { body } from "../http/input.ts";
import { accepted } from "../http/refusals.ts";
import { handOver } from "../http/upgrade.ts";
import { openSession, signedIn } from "../identity/session.ts";
import { playerOf } from "../objects.ts";
import type { Edit } from "../player/edits.ts";
import type { Player } from "../player/player.ts";
import { checkSubscription } from "../push/subscription.ts";

/** The caller's own object, once it has confirmed that this device is still signed in. */
export async function own(
  c: Context<Bound>,
): Promise<{ me: DurableObjectStub<Player>; player: string; device: string }> {
  const caller = await signedIn(c, 0);
  return { ...caller, me: playerOf(c.env, caller.player) };
}

export async function edit(
  c: Context<Bound>,
  change: Edit,
): Promise<{ me: DurableObjectStub<Player>; device: string }> {
  const { me, device } = await own(c);
  accepted(await me.edit(device, change));
  return { me, device };
}

async function homeAfter(c: Context<Bound>, change: Edit): Promise<Home> {
  return accepted<Home>(await (await edit(c, change)).me.home());
}

export const meRoutes = new Hono<Bound>()
  .post("/", body(SignUpSchema), async (c) => {
    const player = { id: newId(), name: c.req.valid("json").name };
    const device = newId();
    await playerOf(c.env, player.id).create(player.id, player.name, device);
    return c.json({ player, token: openSession(c, { player: player.id, device }) }, 201);
  })
  .get("/", async (c) => c.json(accepted<Home>(await (await own(c)).me.home())))
  .get("/live", async (c) => {
    const { me, ...caller } = await own(c);
    return handOver(c, me, { caller });
  })
  .put("/sleep", body(SleepSchema), async (c) =>
    c.json(await homeAfter(c, { type: "sleep", ...c.req.valid("json") })),
  )
  .put("/holiday", body(HolidaySchema), async (c) =>
    c.json(await homeAfter(c, { type: "holiday", ...c.req.valid("json") })),
  )
  .put("/push", body(SubscriptionSchema), async (c) => {
    await signedIn(c);
    const checked = accepted(
      await checkSubscription(c.req.valid("json"), c.env.PUSH_ALLOWED_ORIGINS),
    );
    await edit(c, {
      type: "subscribe",
      subscription: { ...checked, site: new URL(c.req.url).origin },
    });
    return c.body(null, 204);
  });
