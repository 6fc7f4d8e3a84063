import { Hono, type Context } from "hono";
import { LIMITS } from "../../shared/limits.ts";
import { NewPasskeySchema, type AccountView } from "../../shared/protocol/account.ts";
import {
  AvatarSchema,
  LanguageSchema,
  NewRecoverySchema,
  SignUpSchema,
} from "../../shared/protocol/requests.ts";
import { refuse } from "../../shared/refusal.ts";
import { newId } from "../chance.ts";
import type { Bound } from "../env.ts";
import { body, countIn } from "../http/input.ts";
import { perPlayer, spend } from "../http/rates.ts";
import { Refused } from "../http/refusals.ts";
import type { CreationOptions } from "../identity/passkeys.ts";
import { claimant, closeSession, distrust, noteLanguage, signedIn } from "../identity/session.ts";
import * as m from "../messages.ts";
import { newCode } from "../pairing/codes.ts";
import { edit, own, partyOf } from "./player-calls.ts";

export const TOO_MANY_DEVICES = refuse("too-many-devices", () =>
  m.tooManyDevices({ count: LIMITS.devices }),
);

export function accountView(c: Context<Bound>): Promise<AccountView> {
  return own<AccountView>(c, (me, device, language) => me.view(device, language));
}

export const accountRoutes = new Hono<Bound>()
  .get("/account", async (c) => c.json(await accountView(c)))
  .put("/name", body(SignUpSchema), async (c) =>
    c.json(await edit(c, { type: "name", ...c.req.valid("json") })),
  )
  .put("/language", body(LanguageSchema), async (c) => {
    const wish = c.req.valid("json");
    const account = await edit(c, { type: "language", ...wish });
    if (wish.chosen !== false) noteLanguage(account.player.id, account.language);
    return c.json(account);
  })
  .put("/avatar", body(AvatarSchema), async (c) =>
    c.json(await edit(c, { type: "avatar", ...c.req.valid("json") })),
  )
  .get("/export", perPlayer("COSTLY_REQUESTS"), async (c) => {
    const json = await own<ReadableStream>(c, (me, device, language) =>
      me.exportPart(device, countIn(c, "part") ?? 0, language),
    );
    return c.body(json, 200, {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="longline.json"',
    });
  })
  .delete("/", async (c) => {
    await own<null>(c, (me, device, language) => me.deleteAccount(device, language));
    distrust(claimant(c).device);
    closeSession(c);
    return c.body(null, 204);
  })
  .delete("/devices/:id", async (c) => {
    const id = c.req.param("id");
    await edit(c, { type: "sign-out", id });
    distrust(id);
    if (id === claimant(c).device) closeSession(c);
    return c.body(null, 204);
  })
  .post("/pairing", perPlayer("COSTLY_REQUESTS"), async (c) => {
    const { devices } = await accountView(c);
    if (devices.length >= LIMITS.devices) throw new Refused(TOO_MANY_DEVICES);
    return c.json(await newCode(c.env, claimant(c)));
  })
  .post("/recovery", body(NewRecoverySchema), async (c) => {
    await spend(c, "EDITS", (await signedIn(c)).player);
    const { id = newId() } = c.req.valid("json");
    const secret = await own<string>(c, (me, device, language) =>
      me.newRecovery(device, id, language),
    );
    return c.json({ secret });
  })
  .post("/passkeys/options", async (c) =>
    c.json(
      await own<CreationOptions>(c, (me, device, language) =>
        me.passkeyOptions(device, partyOf(c), language),
      ),
    ),
  )
  .post("/passkeys", body(NewPasskeySchema), async (c) => {
    const { credential } = c.req.valid("json");
    return c.json(
      await own<AccountView>(c, (me, device, language) =>
        me.addPasskey(device, credential, partyOf(c), language),
      ),
    );
  })
  .delete("/passkeys/:id", async (c) =>
    c.json(await edit(c, { type: "remove-passkey", id: c.req.param("id") })),
  );
