import { Hono } from "hono";
import { LIMITS } from "../../shared/limits.ts";
import { NewPasskeySchema, type AccountView } from "../../shared/protocol/account.ts";
import { SignUpSchema } from "../../shared/protocol/requests.ts";
import { refuse } from "../../shared/refusal.ts";
import { hashOf } from "../../shared/proof/hashes.ts";
import type { Bound } from "../http/context.ts";
import { body, countIn } from "../http/input.ts";
import { perPlayer } from "../http/rates.ts";
import { accepted, Refused } from "../http/refusals.ts";
import type { CreationOptions } from "../identity/passkeys.ts";
import { newRecoverySecret } from "../identity/recovery.ts";
import { closeSession, distrust, signedIn } from "../identity/session.ts";
import { newCode } from "../pairing/codes.ts";
import { edit, own, partyOf } from "./player-calls.ts";

const TOO_MANY_DEVICES = refuse(
  "too-many-devices",
  `You have ${LIMITS.devices} devices. Sign one out first.`,
);

export const accountRoutes = new Hono<Bound>()
  .get("/account", async (c) => {
    const { me, device } = await own(c);
    return c.json(accepted<AccountView>(await me.view(device)));
  })
  .put("/name", body(SignUpSchema), async (c) =>
    c.json((await edit(c, { type: "name", ...c.req.valid("json") })).view),
  )
  .get("/export", perPlayer("ERRANDS"), async (c) => {
    const { me, device } = await own(c);
    return c.body(accepted<string>(await me.export(device, countIn(c, "part") ?? 0)), 200, {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="longline.json"',
    });
  })
  .delete("/", async (c) => {
    const { me, device } = await own(c);
    await me.retire(null);
    distrust(device);
    closeSession(c);
    return c.body(null, 204);
  })
  .delete("/devices/:id", async (c) => {
    const id = c.req.param("id");
    const { device } = await edit(c, { type: "sign-out", id });
    distrust(id);
    if (id === device) closeSession(c);
    return c.body(null, 204);
  })
  .post("/pairing", perPlayer("ERRANDS"), async (c) => {
    const { me, ...caller } = await own(c);
    const { devices } = accepted<AccountView>(await me.view(caller.device));
    if (devices.length >= LIMITS.devices) throw new Refused(TOO_MANY_DEVICES);
    return c.json(await newCode(c.env, caller));
  })
  .post("/recovery", async (c) => {
    const secret = newRecoverySecret((await signedIn(c)).player);
    await edit(c, { type: "recovery", hash: hashOf(secret) });
    return c.json({ secret });
  })
  .post("/passkeys/options", async (c) => {
    const options = await (await own(c)).me.passkeyOptions(partyOf(c));
    return c.json(accepted<CreationOptions>(options));
  })
  .post("/passkeys", body(NewPasskeySchema), async (c) => {
    const { me, device } = await own(c);
    const view = await me.addPasskey(device, c.req.valid("json").credential, partyOf(c));
    return c.json(accepted<AccountView>(view));
  })
  .delete("/passkeys/:id", async (c) =>
    c.json((await edit(c, { type: "remove-passkey", id: c.req.param("id") })).view),
  );
